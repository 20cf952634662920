"""Whom the server answers, and how much it takes."""

from flask import abort, request

MAX_REVIEWS = 10_000
MAX_MEGABYTES = 32
MAX_BYTES = MAX_MEGABYTES * 2**20

_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_EXTENSIONS = ("chrome-extension://", "moz-extension://")


def refuse_web_pages() -> None:
    """A web page's request is recognised by its Origin header or, after DNS rebinding, by its Host header."""
    host = request.headers.get("Host", "").lower()
    name, _, port = host.rpartition(":")
    if (name if port.isdecimal() else host) not in _LOOPBACK:
        abort(403, "The Host header does not name this computer. Use 127.0.0.1 or localhost.")
    if request.origin is not None and not request.origin.startswith(_EXTENSIONS):
        abort(403, "Web pages may not use this server. Call it from the extension, or with no Origin header.")
    # A page can post a form or plain text unasked. To post JSON it needs a preflight, which is never granted.
    if request.method == "POST" and request.mimetype != "application/json":
        abort(415, "The body must be JSON. Send it with Content-Type: application/json.")


def refuse_large_bodies() -> None:
    if (request.content_length or 0) > MAX_BYTES:  # Waitress fills in the length of a chunked body.
        abort(413, f"The request is larger than {MAX_MEGABYTES} MB. Send fewer reviews at a time.")
