"""Keeping the server small where the C library is glibc, which otherwise holds on to each thread's largest request."""

import ctypes
import platform
import sys

_glibc = ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None

# mallopt(3)'s parameters.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def share_one_heap() -> None:
    """Call this before threads start. The heap keeps room for a large page, so the next one meets no page faults."""
    if _glibc:
        _glibc.mallopt(_ARENA_MAX, 1)
        _glibc.mallopt(_MMAP_THRESHOLD, 32 * 2**20)
        _glibc.mallopt(_TRIM_THRESHOLD, 32 * 2**20)


def release_free_memory() -> None:
    if _glibc:
        _glibc.malloc_trim(0)
