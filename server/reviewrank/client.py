"""Talking to a server on this computer."""

import contextlib
import http.client
import os
import socket
import time

import msgspec

from reviewrank_model.errors import ReviewRankError

from .address import HOST, SERVICE, port_flag

# A server holds its port before it has loaded, so its first answer can take a while on a busy computer.
PATIENCE_SECONDS = 20.0
_ATTEMPTS = 3


class Health(msgspec.Struct):
    service: str
    version: str
    model: str | None
    error: str | None = None
    exits_when_idle: bool = False


class PortTakenError(ReviewRankError):
    def __init__(self, port: int) -> None:
        super().__init__(
            f"Another program is using port {port}. Close that program, or choose another port in the extension's "
            "options and run `reviewrank setup --port N` with the same one."
        )


class NoAnswerError(ReviewRankError):
    def __init__(self, port: int) -> None:
        super().__init__(
            f"The server on port {port} is slow to answer. Try again when the computer is less busy. If it never "
            f"answers, end the process that listens on that port, and run `reviewrank doctor{port_flag(port)}`."
        )


def ask_health(port: int) -> Health | None:
    """None if nothing is listening. Raises PortTakenError for another program's reply, and NoAnswerError for none."""
    for _ in range(_ATTEMPTS):
        if is_free(port):
            return None
        try:
            health = msgspec.json.decode(_ask(port, "GET", "/v1/health"), type=Health)
        except ConnectionRefusedError:
            return None
        except TimeoutError:
            failure: ReviewRankError = NoAnswerError(port)
        except (OSError, http.client.HTTPException, ValueError):
            failure = PortTakenError(port)  # Or a server that was ending, which the next attempt will show.
        else:
            if health.service != SERVICE:
                raise PortTakenError(port)
            return health
    raise failure


def stop_server(port: int) -> bool:
    """Return, once the port is free, whether a server was running."""
    if ask_health(port) is None:
        return False
    with contextlib.suppress(ConnectionError, TimeoutError):  # It may have ended by itself just now.
        _ask(port, "POST", "/v1/stop")
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_free(port):
        if time.monotonic() > deadline:
            raise ReviewRankError(f"The server on port {port} did not stop. End its process by hand.")
        time.sleep(0.02)
    return True


def is_free(port: int) -> bool:
    """Tested by binding, as Windows takes two seconds to refuse a connection."""
    with socket.socket() as probe:
        if os.name == "posix":  # Or closed connections would count. On Windows this would share a port that is in use.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, port))
        except OSError:
            return False
    return True


def _ask(port: int, method: str, path: str) -> bytes:
    with contextlib.closing(http.client.HTTPConnection(HOST, port, timeout=PATIENCE_SECONDS)) as connection:
        connection.request(method, path, headers={"Content-Type": "application/json"})
        with connection.getresponse() as reply:
            return reply.read(2**16)  # Another program's answer may never end.
