"""Runs one function over a stream of tasks, on any executor."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import TypeVar

Label = TypeVar("Label")
Task = TypeVar("Task")
Result = TypeVar("Result")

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
