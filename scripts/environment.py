"""Virtual environments, for scripts/install, scripts/start and scripts/test. Needs only the standard library."""

import contextlib
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def programs_of(environment: Path) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin")


PROGRAMS = programs_of(VENV)
PYTHON = str(PROGRAMS / "python")


def attempt(*command: str) -> bool:
    print("+", shlex.join(command), flush=True)
    program = shutil.which(command[0])
    return program is not None and subprocess.call([program, *command[1:]], cwd=ROOT) == 0


def run(*command: str) -> None:
    """Run one step of the installation, and end the script if it fails."""
    if not attempt(*command):
        sys.exit("That step failed. Fix the cause, then run this script again.")


def run_once(stamp: Path, source: Path, *command: str, before: Callable[[], None] = lambda: None) -> None:
    """Run a step unless it has succeeded, in this folder, since `source` last changed."""
    state = os.fsencode(ROOT) + b"\n" + source.read_bytes()
    if not stamp.exists() or stamp.read_bytes() != state:
        before()
        run(*command)
        stamp.write_bytes(state)


def make_environment(environment: Path) -> None:
    """One whose Python has been removed or upgraded away is made again."""
    if sys.version_info < (3, 11):  # noqa: UP036 (This runs before pip can check.)
        sys.exit(f"ReviewRank needs Python 3.11 or newer, and {sys.executable} is {sys.version.split()[0]}.")
    python = shutil.which("python", path=programs_of(environment))
    if not python or subprocess.run([python, "-c", "import pip"], capture_output=True).returncode != 0:
        run(sys.executable, "-m", "venv", "--clear", str(environment))


def pip_install(environment: Path, *arguments: str) -> list[str]:
    python = str(programs_of(environment) / "python")
    return [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments]


def stop_server(environment: Path) -> None:
    """Before an upgrade, as Windows cannot replace the files of a running server. pip reports any that it cannot."""
    if program := shutil.which("reviewrank", path=programs_of(environment)):
        subprocess.run([program, "stop"], capture_output=True)


def install_project(requirement: str) -> None:
    """Make the checkout's environment, and install `requirement`, such as ".[dev]", in it."""
    make_environment(VENV)
    pip = pip_install(VENV, "--editable", requirement)
    # Elsewhere a running server does no harm, and it may be the user's own and not this checkout's.
    before = partial(stop_server, VENV) if os.name == "nt" else lambda: None
    run_once(VENV / f"installed{requirement}.stamp", ROOT / "pyproject.toml", *pip, before=before)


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
