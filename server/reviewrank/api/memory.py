"""Keeping the server small where the C library is glibc."""

import ctypes
import platform
import sys

_M_ARENA_MAX = -8  # From mallopt(3).


def share_one_heap() -> None:
    """Call this before threads start.

    glibc gives threads heaps of their own, each of which keeps the size of its largest request. Requests go to
    waitress's threads in turn, so an ordinary session would grow them all.
    """
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
