"""The extension's folder, and what its manifest says."""

import base64
import hashlib
import json
from pathlib import Path
from typing import Any


def bundled_extension() -> Path:
    """A wheel has it inside the package. An editable install leaves it at the top of the checkout."""
    package = Path(__file__).resolve().parent
    return package / "extension" if (package / "extension").is_dir() else package.parents[1] / "extension"


def blocked_ports() -> list[int]:
    """Those of the Fetch standard's "bad ports" that need no privileges."""
    ports: list[int] = json.loads((bundled_extension() / "src" / "shared" / "blocked-ports.json").read_bytes())
    return ports


def read_manifest(extension: Path) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((extension / "manifest.json").read_bytes())
    return manifest


def own_ids() -> list[str]:
    """The unpacked extension's id in Chromium browsers, and in Firefox."""
    manifest = read_manifest(bundled_extension())
    digest = hashlib.sha256(base64.b64decode(manifest["key"])).hexdigest()
    chromium = digest[:32].translate(str.maketrans("0123456789abcdef", "abcdefghijklmnop"))
    return [chromium, manifest["browser_specific_settings"]["gecko"]["id"]]


def loading_steps(extension: Path, archive: Path | None = None) -> str:
    return f"""\
  Chrome, Chromium, Edge or Brave
    1. Open chrome://extensions and turn on "Developer mode".
    2. Click "Load unpacked" and choose this folder:
       {extension}
  Firefox, which keeps an unsigned add-on only until it closes
    1. Open about:debugging#/runtime/this-firefox and click "Load Temporary Add-on".
    2. Choose this file:
       {archive or extension / "manifest.json"}
  To paste a path into the file dialog, press Ctrl+L (on macOS, Cmd+Shift+G)."""
