#!/usr/bin/env python3
"""Rewrite the manifest's content scripts: the files from their folders, the addresses from the site files."""

import json
import re
from pathlib import Path
from typing import Any

EXTENSION = Path(__file__).resolve().parent.parent / "extension"
DEMO_PAGE = "http://127.0.0.1/demo*"
# A later script may use an earlier one while it loads.
LOAD_ORDER = ["settings.js", "content/find/**/*.js", "content/sites/*.js", "content/ui/**/*.js", "content/*.js"]
ENTRY_POINT = "content/main.js"


def scripts(extension: Path) -> list[str]:
    """Every content script, in the order of loading."""
    paths = [
        path
        for pattern in LOAD_ORDER
        for path in sorted(file.relative_to(extension).as_posix() for file in extension.glob(pattern))
    ]
    return sorted(paths, key=lambda path: path == ENTRY_POINT)


def addresses(extension: Path) -> list[str]:
    """The match patterns for the `hosts` of the site files."""
    return [
        f"https://{host}/*"
        for path in sorted(extension.glob("content/sites/*.js"))
        for hosts in re.findall(r"\bhosts: \[(.*?)\]", path.read_text("utf-8"), re.DOTALL)
        for host in re.findall(r'"([^"]+)"', hosts)
    ]


def updated_manifest(extension: Path) -> dict[str, Any]:
    """The manifest as it should be. Every entry runs on the same pages, and the first holds the content scripts."""
    manifest: dict[str, Any] = json.loads((extension / "manifest.json").read_text("utf-8"))
    for entry in manifest["content_scripts"]:
        entry["matches"] = [DEMO_PAGE, *addresses(extension)]
    manifest["content_scripts"][0]["js"] = scripts(extension)
    return manifest


def main() -> None:
    text = json.dumps(updated_manifest(EXTENSION), indent=2, ensure_ascii=False) + "\n"
    (EXTENSION / "manifest.json").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
