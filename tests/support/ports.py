"""A port to start a server on, for the tests and the benchmark."""

import socket

from reviewrank.address import HOST


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])
