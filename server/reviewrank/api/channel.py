"""A waitress connection that reads large bodies quickly, and whose own refusals are JSON and reach the client."""

import contextlib
import socket
import threading
import time

from waitress.channel import HTTPChannel
from waitress.task import ErrorTask
from waitress.utilities import RequestEntityTooLarge

from .refusals import TOO_LARGE
from .wire import encode

_LINGER_SECONDS = 5
_LARGEST_READ = 2**18


class _JsonErrorTask(ErrorTask):
    channel: "JsonChannel"

    def execute(self) -> None:
        error = self.request.error  # type: ignore[attr-defined]  # The stubs mistake the request for its error.
        invalid = f"{error.reason}: {error.body.rstrip('.')}. Send valid HTTP/1.1."
        body = encode({"error": TOO_LARGE if isinstance(error, RequestEntityTooLarge) else invalid})
        self.channel.refused = True
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json")]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class JsonChannel(HTTPChannel):
    error_task_class = _JsonErrorTask
    refused = False

    def recv(self, buffer_size: int) -> bytes:
        # Asking for a large read every time would fragment the heap, as each is allocated in full and then cut down.
        awaited = self.request.content_length - self.request.body_bytes_received if self.request else 0
        return super().recv(max(buffer_size, min(awaited, _LARGEST_READ)))

    def handle_close(self) -> None:
        if self.refused and self.socket is not None:
            threading.Thread(target=_linger, args=[self.socket.dup()], daemon=True).start()
        super().handle_close()


def _linger(connection: socket.socket) -> None:
    """Discard what the client is still sending. Closing on unread data would reset it before it read the refusal."""
    deadline = time.monotonic() + _LINGER_SECONDS
    with connection, contextlib.suppress(OSError):
        connection.settimeout(_LINGER_SECONDS)
        connection.shutdown(socket.SHUT_WR)
        while connection.recv(2**16) and time.monotonic() < deadline:
            pass
