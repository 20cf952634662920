"""Binds the port. If several servers start at once, only the one that binds it runs."""

import errno
import socket

from reviewrank_model.errors import ReviewRankError

from ..address import HOST, port_flag

_ATTEMPTS = 3  # What held the port may have been a server that was ending, or another command testing the port.


def listen(port: int) -> socket.socket:
    for _ in range(_ATTEMPTS):
        try:
            return socket.create_server((HOST, port))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise ReviewRankError(f"Port {port} cannot be used: {error.strerror}. Choose another.") from error
        from ..client import PortTakenError, ask_health  # Not needed when the port is free, and the start is timed.

        if ask_health(port):
            stop = f"reviewrank stop{port_flag(port)}"
            raise ReviewRankError(f"ReviewRank is already running on port {port}. `{stop}` ends it.")
    raise PortTakenError(port)
