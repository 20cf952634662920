"""Starting a server that outlives the launcher."""

import contextlib
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.storage.store import data_folder

from ...client import PATIENCE_SECONDS, NoAnswerError, PortTakenError, ask_health, stop_server


def log_path() -> Path:
    """The errors and warnings of servers that the browser started."""
    return data_folder() / "server.log"


def ensure_server(port: int, idle_minutes: str) -> None:
    """Launchers that race need no lock: one server gets the port, and the others exit."""
    if ask_health(port):
        return
    server = _detach(["serve", "--port", str(port), "--idle-minutes", idle_minutes])
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        ended = server.poll() is not None  # Seen first, as it may have ended because another one is up.
        if ask_health(port):
            return
        if ended:
            last_line = log_path().read_text("utf-8", "replace").strip().rpartition("\n")[2]
            raise ReviewRankError(f"{last_line} (from {log_path()})")
        if time.monotonic() > deadline:
            raise NoAnswerError(port)
        time.sleep(0.01)


def stop_unless_run_by_hand(port: int) -> None:
    """Stops a server that would exit when idle anyway, or that is left from another version."""
    from importlib.metadata import version  # Slow to import, and the launcher seldom gets here.

    with contextlib.suppress(PortTakenError, NoAnswerError):
        health = ask_health(port)
        if health and (health.exits_when_idle or health.version != version("reviewrank")):
            stop_server(port)


def _detach(arguments: list[str]) -> subprocess.Popen[str]:
    """The browser waits for the launcher's pipes to close and then ends its process group, so share neither."""
    with log_path().open("ab") as log:
        start = partial(
            subprocess.Popen,
            [sys.executable, "-P", "-m", "reviewrank", *arguments],
            cwd=Path(sys.executable).anchor,  # Windows cannot delete a folder that a process is in.
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=log,
            text=True,
        )
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
            # Firefox ends the launcher's whole job. Leaving a job that does not allow it is an error.
            with contextlib.suppress(PermissionError):
                return start(creationflags=flags | subprocess.CREATE_BREAKAWAY_FROM_JOB)
            return start(creationflags=flags)
        return start(start_new_session=True)
