"""What the user must type to run `reviewrank`, which need not be on PATH."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

NAME = "reviewrank"


def real_command() -> str:
    """The bare name, unless that would run nothing or another installation."""
    on_path = shutil.which(NAME)
    own = shutil.which(NAME, path=sysconfig.get_path("scripts"))
    if not own:  # It was installed outside Python's own folders, as `pip install --user` does.
        return NAME if on_path else f"{_typed(Path(sys.executable))} -m {NAME}"
    return NAME if on_path and Path(on_path).samefile(own) else _typed(Path(own))


def with_real_command(message: str) -> str:
    """`message`, with each command between backticks as it must be typed here."""
    return re.sub(rf"(?<=`){NAME}(?=[ `])", lambda _: real_command(), message)


def _typed(program: Path) -> str:
    """For a POSIX shell or, on Windows, PowerShell."""
    if program.is_relative_to(Path.home()):
        short = program.relative_to(Path.home()).as_posix()
        if shlex.quote(short) == short:
            return f"~/{short}"
    if os.name != "nt":
        return shlex.quote(str(program))
    quoted = subprocess.list2cmdline([program])
    return f"& {quoted}" if quoted.startswith('"') else quoted
