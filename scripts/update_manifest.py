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


def addresses(extension: Path, field: str) -> list[str]:
    """The match patterns for the hosts that the site files list under `field`."""
    return [
        f"https://{host}/*"
        for path in sorted(extension.glob("content/sites/*.js"))
        for hosts in re.findall(rf"^\s*{field}: \[(.*?)\]", path.read_text("utf-8"), re.DOTALL | re.MULTILINE)
        for host in re.findall(r'"([^"]+)"', hosts)
    ]


def content_scripts(extension: Path) -> list[dict[str, Any]]:
    """One entry for the shops, and one for the widgets that draw in a frame of their own."""
    common = {"js": scripts(extension), "run_at": "document_idle"}
    return [
        {"matches": [DEMO_PAGE, *addresses(extension, "hosts")], **common},
        {"matches": addresses(extension, "frameHosts"), "all_frames": True, **common},
    ]


def main() -> None:
    path = EXTENSION / "manifest.json"
    manifest = json.loads(path.read_text("utf-8"))
    manifest["content_scripts"] = content_scripts(EXTENSION)
    path.write_text(json.dumps(manifest, indent=2, ensure_ascii=False) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
