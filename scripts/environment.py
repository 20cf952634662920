"""The checkout's virtual environment, for scripts/start and scripts/test. Needs only the standard library."""

import contextlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")


def attempt(*command: str) -> bool:
    print("+", shlex.join(command), flush=True)
    program = shutil.which(command[0])
    return program is not None and subprocess.call([program, *command[1:]], cwd=ROOT) == 0


def run(*command: str) -> None:
    """Run one step of the installation, and end the script if it fails."""
    if not attempt(*command):
        sys.exit("That step failed. Mend the cause, then run this script again.")


def run_once(stamp: Path, source: Path, *command: str) -> None:
    """Run a step unless it has succeeded, in this folder, since `source` last changed."""
    state = os.fsencode(ROOT) + b"\n" + source.read_bytes()
    if not stamp.exists() or stamp.read_bytes() != state:
        run(*command)
        stamp.write_bytes(state)


def install_project(requirement: str) -> None:
    """Make the environment, put it first on PATH, and install `requirement`, such as ".[dev]", in it."""
    if sys.version_info < (3, 11):  # noqa: UP036 (This runs before pip can check.)
        sys.exit(f"ReviewRank needs Python 3.11 or newer, and {sys.executable} is {sys.version.split()[0]}.")
    if not (shutil.which("python", path=PROGRAMS) and shutil.which("pip", path=PROGRAMS)):
        run(sys.executable, "-m", "venv", "--clear", str(VENV))
    put_first_on_path(PROGRAMS)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", requirement]
    run_once(VENV / f"installed{requirement}.stamp", ROOT / "pyproject.toml", *pip)


def put_first_on_path(folder: Path) -> None:
    os.environ["PATH"] = os.pathsep.join([str(folder), *os.get_exec_path()])


def hand_over(*command: str) -> NoReturn:
    """Become `command`, so that it gets the signals and gives the exit code."""
    if os.name != "nt":
        os.execv(command[0], command)
    # On Windows, exec returns to the shell while the command still runs.
    with contextlib.suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(command))
    sys.exit(1)
