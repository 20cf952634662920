"""Where the server listens."""

import contextlib
import os
from pathlib import Path

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.storage.store import data_folder

HOST = "127.0.0.1"
DEFAULT_PORT = 17431
SERVICE = "reviewrank"


def server_url(port: int) -> str:
    return f"http://{HOST}:{port}"


def port_file() -> Path:
    return data_folder() / "port.txt"


def chosen_port() -> int:
    """The port in the extension's options, as the launcher or `reviewrank setup --port` last recorded it."""
    try:
        port = int(port_file().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return DEFAULT_PORT
    except (OSError, ValueError):
        port = 0
    if not 0 < port < 2**16:
        raise ReviewRankError(f"{port_file()} does not hold a port. Delete it to use {DEFAULT_PORT}.")
    return port


def record_port(port: int) -> None:
    content = f"{port}\n".encode()
    if port_file().exists() and port_file().read_bytes() == content:
        return
    draft = port_file().with_suffix(f".{os.getpid()}")  # Swapped in whole, as a command may read it at any moment.
    draft.write_bytes(content)
    draft.replace(port_file())


def port_flag(port: int) -> str:
    """What a command in a message needs in order to reach this port."""
    with contextlib.suppress(ReviewRankError):
        if port == chosen_port():
            return ""
    return f" --port {port}"
