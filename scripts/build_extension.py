#!/usr/bin/env python3
"""Build one zip for Chrome's and Edge's stores, and one for addons.mozilla.org."""

import json
import zipfile
from pathlib import Path
from typing import Any

import click

ROOT = Path(__file__).resolve().parent.parent
EXTENSION = ROOT / "extension"
# Whatever an editor or a file manager has left behind stays out.
SHIPPED_SUFFIXES = {".css", ".html", ".js", ".json", ".png", ".svg"}
# A store assigns its own id and refuses `key`.
UNWANTED_KEYS = {
    "chrome": ["key", "browser_specific_settings"],
    "firefox": ["key", "minimum_chrome_version"],
}


def store_files(store: str) -> tuple[dict[str, bytes], str]:
    """What goes into one store's zip, by name, and the version that it is."""
    files = {
        path.relative_to(EXTENSION).as_posix(): path.read_bytes()
        for path in EXTENSION.rglob("*")
        if path.suffix in SHIPPED_SUFFIXES
        and not path.name.startswith(".")
        and not path.is_relative_to(EXTENSION / "src")
    }
    manifest: dict[str, Any] = json.loads(files["manifest.json"])
    for key in UNWANTED_KEYS[store]:
        del manifest[key]
    # Edge's store refuses `background.scripts`, which Chromium itself only ignores.
    del manifest["background"]["service_worker" if store == "firefox" else "scripts"]
    files["manifest.json"] = json.dumps(manifest, indent=2, ensure_ascii=False).encode()
    files["LICENSE"] = (ROOT / "LICENSE").read_bytes()
    return files, manifest["version"]


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    """Entries are sorted and undated, so the same source gives the same bytes."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


@click.command(help=__doc__)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=ROOT / "dist",
    help="The folder for the zips.  [default: dist]",
)
def main(out: Path) -> None:
    for store in UNWANTED_KEYS:
        files, version = store_files(store)
        path = out / f"reviewrank-{version}-{store}.zip"
        try:
            out.mkdir(parents=True, exist_ok=True)
            write_zip(path, files)
        except OSError as error:
            raise click.ClickException(f"Could not write {path}: {error.strerror}.") from error
        click.echo(path)


if __name__ == "__main__":
    main()
