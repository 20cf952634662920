"""Runs one function over a stream of tasks, on this computer's cores or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import TypeVar

from ..errors import ReviewRankError

Label = TypeVar("Label")
Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_LOCAL_WORKERS = 8  # The one process that cuts up the files can feed no more, and each takes memory.
_TASKS_PER_WORKER = 3  # Enough that none waits for the reader, and few enough to bound the memory.


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int

    def map(
        self, work: Callable[[Task], Result], tasks: Iterable[tuple[Label, Task]]
    ) -> Iterator[tuple[Label, Result]]:
        """Each result beside its task's label, in order. Unlike `Executor.map`, it draws tasks only as needed."""
        running: deque[tuple[Label, Future[Result]]] = deque()
        for label, task in tasks:
            running.append((label, self.executor.submit(work, task)))
            if len(running) >= _TASKS_PER_WORKER * self.count:
                done, future = running.popleft()
                yield done, future.result()
        for done, future in running:
            yield done, future.result()


def open_workers(scheduler: str | None = None) -> AbstractContextManager[Workers]:
    if scheduler is None:
        return local_workers(_cores())
    from .cluster import cluster_workers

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
