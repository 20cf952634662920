"""The app under waitress, from the first request until it is stopped or idle."""

import logging
import math
import socket
import sys
import threading
import time

import click
from waitress import wasyncore
from waitress.server import TcpWSGIServer

from reviewrank_model.errors import ModelError

from .address import server_url
from .app import create_app
from .channel import JsonChannel
from .engine import EngineWatcher
from .plain_text import warn
from .refusals import MAX_BYTES

_FAREWELL_SECONDS = 10


class _Server(TcpWSGIServer):
    channel_class = JsonChannel

    def is_busy(self) -> bool:
        """Whether a request is on its way in, being answered or on its way out."""
        channels = self.active_channels.values()
        return any(channel.request or channel.requests or channel.total_outbufs_len for channel in channels)


def serve(listener: socket.socket, polarity: str = "learned", idle_seconds: float = math.inf) -> None:
    # Tabs that ask at once are meant to queue.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    engines = EngineWatcher(polarity)
    try:
        engines.current()
    except ModelError as error:  # The server stays up to tell the extension, and recovers when the model is mended.
        warn(str(error))
    stopped = threading.Event()
    sockets: dict[int, socket.socket] = {}
    server = _Server(
        create_app(engines, stopped.set),
        sockets,
        _sock=listener,
        bind_socket=False,
        ident="ReviewRank",
        max_request_body_size=MAX_BYTES + 1,  # The first size that is refused.
        # Waitress keeps large bodies in temporary files, and review text must never reach the disk.
        inbuf_overflow=sys.maxsize,
        outbuf_overflow=sys.maxsize,
        recv_bytes=2**18,
    )
    url = server_url(listener.getsockname()[1])
    click.echo(f"ReviewRank is at {url}, with a sample shop at {url}/demo. Press Ctrl+C to stop.")

    last_used = time.time()  # Waitress's clock.
    while not stopped.is_set() and (server.is_busy() or time.time() < last_used + idle_seconds):
        last_used = max([last_used, *(channel.last_activity for channel in server.active_channels.values())])
        wasyncore.poll(1, sockets)

    server.del_channel()
    listener.close()
    deadline = time.monotonic() + _FAREWELL_SECONDS
    while server.is_busy() and time.monotonic() < deadline:
        wasyncore.poll(0.05, sockets)
