"""Starts the workers: processes on this computer, or those of a Dask cluster when a scheduler is named."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager

from ...errors import ReviewRankError
from .workers import Workers

_MOST_LOCAL_WORKERS = 8  # The one process that cuts up the files can feed no more, and each takes memory.


def open_workers(scheduler: str | None = None) -> AbstractContextManager[Workers]:
    if scheduler is None:
        return local_workers(_cores())
    from .cluster import cluster_workers  # Dask is an optional extra.

    return cluster_workers(scheduler)


@contextmanager
def local_workers(count: int) -> Iterator[Workers]:
    pool = ProcessPoolExecutor(count, initializer=_follow_parent)
    try:
        pool.submit(int).result()  # Where workers are forked, that must come before the caller starts any thread.
        yield Workers(pool, count)
    except BrokenExecutor as error:
        raise ReviewRankError("A worker process was stopped, perhaps for lack of memory. Run it again.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(allowed, _MOST_LOCAL_WORKERS)


def _follow_parent() -> None:
    """Leaves Ctrl+C to the parent, and ends with the parent even if that is killed."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
