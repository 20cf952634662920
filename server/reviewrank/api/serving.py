"""The app under waitress, from the first request until it is stopped or idle."""

import contextlib
import gc
import logging
import math
import signal
import socket
import sys
import threading
import time

import click
from waitress.server import create_server

from reviewrank_model.errors import ModelError
from reviewrank_model.schema import Product, RankRequest, Review

from ..address import server_url
from ..engine import EngineWatcher
from ..plain_text import warn
from .activity import Activity
from .app import create_app
from .memory import share_one_heap
from .refusals import MAX_BYTES

_FAREWELL_SECONDS = 10
_SENDING_SECONDS = 0.25  # For the last reply to leave waitress's buffer.
# The analysis loads some of its parts on first use, which is best done while the shop's page is still loading.
_WARM_UP = RankRequest([Review("1", "The battery lasts two days.")], Product("Phone"))


def serve(listener: socket.socket, engines: EngineWatcher, idle_minutes: float = math.inf) -> None:
    """Returns when the process should end, which is what frees the port."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns while its threads are starting.
    share_one_heap()
    try:
        engines.current().analyser.rank(_WARM_UP)
    except ModelError as error:  # The server stays up to tell the extension, and recovers when the model is fixed.
        warn(str(error))
    gc.freeze()  # What is loaded by now stays, so collections need not walk it.
    stopping = threading.Event()
    activity = Activity(create_app(engines, stopping.set, exits_when_idle=idle_minutes < math.inf))
    server = create_server(
        activity,
        sockets=[listener.dup()],  # Waitress's thread uses it to the very end, after the caller has closed its own.
        ident="ReviewRank",
        # A stalled client costs a connection and no thread. On Windows, select() takes 512 sockets at most.
        connection_limit=500,
        threads=100,  # So that long rankings cannot hold up a health check or a short page.
        recv_bytes=2**16,
        # The app refuses a body over MAX_BYTES in JSON. Waitress cuts off only one that is far too large to take in.
        max_request_body_size=4 * MAX_BYTES,
        # Waitress keeps large bodies in temporary files, and review text must never reach the disk.
        inbuf_overflow=sys.maxsize,
        outbuf_overflow=sys.maxsize,
    )
    threading.Thread(target=server.run, daemon=True).start()
    url = server_url(listener.getsockname()[1])
    with contextlib.suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # `kill` ends it as tidily as Ctrl+C does.
        click.echo(f"ReviewRank is at {url}, with a sample shop at {url}/demo. Press Ctrl+C to stop.")
        while not stopping.wait(1) and activity.idle_seconds() < idle_minutes * 60:
            pass
    deadline = time.monotonic() + _FAREWELL_SECONDS
    while activity.idle_seconds() < _SENDING_SECONDS and time.monotonic() < deadline:
        time.sleep(0.02)
