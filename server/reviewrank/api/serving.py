"""The app under waitress, from the first request until it is stopped or idle."""

import contextlib
import gc
import logging
import math
import signal
import socket
import sys
import time
from typing import Any

import click
from waitress import wasyncore
from waitress.server import TcpWSGIServer

from reviewrank_model.errors import ModelError

from ..address import server_url
from ..engine import EngineWatcher
from ..plain_text import warn
from .app import create_app
from .channel import JsonChannel
from .memory import release_free_memory, share_one_heap
from .refusals import MAX_BYTES

_FAREWELL_SECONDS = 10
_CONNECTIONS = 100
_LARGE_BODY = 1_500_000  # About 3,000 reviews. What a smaller request used is kept for the next.


class _Server(TcpWSGIServer):
    channel_class = JsonChannel

    def __init__(self, listener: socket.socket, engines: EngineWatcher) -> None:
        self._sockets: dict[int, Any] = {}
        self._stopping = self._owes_memory = False
        super().__init__(
            create_app(engines, self._stop),
            self._sockets,
            _sock=listener,
            bind_socket=False,
            ident="ReviewRank",
            # A thread for every connection, so that long rankings cannot hold up a health check or a short page.
            threads=_CONNECTIONS,
            connection_limit=_CONNECTIONS,
            max_request_body_size=MAX_BYTES + 1,  # The first size that is refused.
            # Waitress keeps large bodies in temporary files, and review text must never reach the disk.
            inbuf_overflow=sys.maxsize,
            outbuf_overflow=sys.maxsize,
        )

    def answer_until_idle(self, idle_seconds: float) -> None:
        last_used = time.time()  # Waitress's clock.
        while not self._stopping and (self._is_busy() or time.time() < last_used + idle_seconds):
            last_used = max([last_used, *(channel.last_activity for channel in self._channels())])
            wasyncore.poll(1, self._sockets)
            if self._owes_memory and not self._is_busy():
                self._owes_memory = False
                release_free_memory()

    def add_task(self, task: Any) -> None:
        """`task` is a channel whose request has arrived."""
        self._owes_memory |= task.requests[0].body_bytes_received > _LARGE_BODY
        super().add_task(task)

    def finish(self) -> None:
        """Leave the port to the next server at once, and answer the requests that have begun."""
        wasyncore.dispatcher.close(self)
        deadline = time.monotonic() + _FAREWELL_SECONDS
        while self._is_busy() and time.monotonic() < deadline:
            wasyncore.poll(0.05, self._sockets)

    def _stop(self) -> None:
        self._stopping = True

    def _is_busy(self) -> bool:
        """Whether a request is on its way in, being answered or on its way out."""
        return any(channel.request or channel.requests or channel.total_outbufs_len for channel in self._channels())

    def _channels(self) -> list[JsonChannel]:
        return [each for each in self._sockets.values() if isinstance(each, JsonChannel)]


def serve(listener: socket.socket, engines: EngineWatcher, idle_seconds: float = math.inf) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns while its threads are starting.
    share_one_heap()
    try:
        engines.current()
    except ModelError as error:  # The server stays up to tell the extension, and recovers when the model is fixed.
        warn(str(error))
    gc.freeze()  # What is loaded by now stays, so collections need not walk it.
    server = _Server(listener, engines)
    url = server_url(listener.getsockname()[1])
    with contextlib.suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # `kill` ends it as tidily as Ctrl+C does.
        click.echo(f"ReviewRank is at {url}, with a sample shop at {url}/demo. Press Ctrl+C to stop.")
        server.answer_until_idle(idle_seconds)
    server.finish()
