"""Whether the server is in use, which decides when it may exit."""

import threading
import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


class Activity:
    """WSGI middleware. The app's replies are complete when it returns them."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._lock = threading.Lock()
        self._under_way = 0
        self._last_used = time.monotonic()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A page that shows the server's state asks again and again, which must not keep the server running.
        if (environ["PATH_INFO"], environ["QUERY_STRING"]) == ("/v1/health", "passive"):
            return self._app(environ, start_response)
        self._count(1)
        try:
            return self._app(environ, start_response)
        finally:
            self._count(-1)

    def idle_seconds(self) -> float:
        with self._lock:
            return 0 if self._under_way else time.monotonic() - self._last_used

    def _count(self, change: int) -> None:
        with self._lock:
            self._under_way += change
            self._last_used = time.monotonic()
