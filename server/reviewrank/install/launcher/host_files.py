"""The launcher's files: a script for the browser to run, and a manifest for each family of browsers."""

import json
import platform
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.storage.store import data_folder

from . import NAME
from .browser_locations import Family


def launcher_folder() -> Path:
    return data_folder().resolve() / "launcher"


def script_path() -> Path:
    return launcher_folder() / ("launch.bat" if platform.system() == "Windows" else "launch")


def manifest_path(family: Family) -> Path:
    return launcher_folder() / f"{family}.json"


def family_of(extension_id: str) -> Family:
    if re.fullmatch(r"[a-p]{32}", extension_id):
        return "chromium"
    if re.fullmatch(r"[\w.-]*@[\w.-]+|\{[0-9a-fA-F-]{36}\}", extension_id, re.ASCII):
        return "firefox"
    raise ReviewRankError(
        f"{extension_id!r} is not an extension's id. Copy the 32 letters from chrome://extensions, with Developer "
        'mode on, or the "Extension ID" from Firefox\'s about:debugging.'
    )


def write_launcher(extension_ids: Iterable[str], idle_minutes: float) -> None:
    """Ids that were allowed before stay allowed, so that running setup after an upgrade locks out no store's copy."""
    remembered = launcher_folder() / "allowed-ids.txt"
    earlier = remembered.read_text("utf-8").split() if remembered.exists() else []
    families = {each: family_of(each) for each in [*earlier, *extension_ids]}
    launcher_folder().mkdir(parents=True, exist_ok=True)
    remembered.write_text("\n".join(families), "utf-8")
    script_path().write_bytes(_script(idle_minutes).encode("utf-8", "surrogateescape"))
    script_path().chmod(0o755)

    origins = [f"chrome-extension://{each}/" for each, family in families.items() if family == "chromium"]
    add_ons = [each for each, family in families.items() if family == "firefox"]
    host = {"name": NAME, "description": "Starts the ReviewRank server", "path": str(script_path()), "type": "stdio"}
    manifest_path("chromium").write_text(json.dumps({**host, "allowed_origins": origins}, indent=2), "utf-8")
    manifest_path("firefox").write_text(json.dumps({**host, "allowed_extensions": add_ons}, indent=2), "utf-8")


def _script(idle_minutes: float) -> str:
    """A browser has neither the shell's PATH nor its variables, so the script names the Python and the data folder."""
    home, arguments = str(data_folder().resolve()), f"-P -m reviewrank.launcher {idle_minutes:g}"
    if platform.system() == "Windows":
        # Code page 65001 makes cmd.exe read the lines after it as UTF-8.
        lines = [
            "@echo off",
            "chcp 65001 >nul <nul",
            f'set "REVIEWRANK_HOME={home}"',
            f'"{sys.executable}" {arguments}',
        ]
        return "".join(f"{line}\r\n" for line in lines).replace("%", "%%")
    return f"#!/bin/sh\nexport REVIEWRANK_HOME={shlex.quote(home)}\nexec {shlex.quote(sys.executable)} {arguments}\n"
