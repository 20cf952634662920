"""Talking to a server on this computer."""

import contextlib
import http.client
import socket
import time

import msgspec

from reviewrank_model.errors import ReviewRankError

from .address import HOST, SERVICE

# A server holds its port before it has loaded, so its first answer can take a while on a busy computer.
PATIENCE_SECONDS = 20.0


class Health(msgspec.Struct):
    service: str
    version: str
    model: str | None
    error: str | None = None


class PortTakenError(ReviewRankError):
    def __init__(self, port: int) -> None:
        super().__init__(
            f"Another program is using port {port}. Close that program, or choose another port in the extension's "
            "options and give the same one to `reviewrank` with --port."
        )


def ask_health(port: int) -> Health | None:
    """None if nothing is listening. Raises PortTakenError if what listens is not ReviewRank."""
    try:
        health = msgspec.json.decode(_ask(port, "GET", "/v1/health"), type=Health)
    except (OSError, http.client.HTTPException, ValueError) as error:
        # A server that is shutting down closes the connection without a reply, and then frees the port.
        if isinstance(error, ConnectionRefusedError) or not _is_listening(port):
            return None
        raise PortTakenError(port) from error
    if health.service != SERVICE:
        raise PortTakenError(port)
    return health


def stop_server(port: int) -> bool:
    """Return, once the port is free, whether a server was running."""
    if ask_health(port) is None:
        return False
    with contextlib.suppress(ConnectionError):  # It may have ended by itself just now.
        _ask(port, "POST", "/v1/stop")
    deadline = time.monotonic() + PATIENCE_SECONDS
    while _is_listening(port):
        if time.monotonic() > deadline:
            raise ReviewRankError(f"The server on port {port} did not stop. End its process by hand.")
        time.sleep(0.02)
    return True


def _ask(port: int, method: str, path: str) -> bytes:
    with contextlib.closing(http.client.HTTPConnection(HOST, port, timeout=PATIENCE_SECONDS)) as connection:
        connection.request(method, path, headers={"Content-Type": "application/json"})
        with connection.getresponse() as reply:
            return reply.read(2**16)  # Another program's answer may never end.


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(PATIENCE_SECONDS)
        return probe.connect_ex((HOST, port)) == 0
