"""Shows how a long job is going, on standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

Report = Callable[[str, float | None], None]  # Takes "Stage: details", and the share done if it is known.

_LOG_EVERY = 10  # seconds


@contextmanager
def show_progress(after_seconds: float = 0) -> Iterator[Report]:
    """A terminal gets a bar, and a log a line now and then, once the job has run for `after_seconds`."""
    logged_from = time.monotonic() + after_seconds
    console = Console(stderr=True, highlight=False)
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bars:
        stage, task, logged = "", bars.add_task("Starting", total=None), 0.0

        def report(doing: str, share: float | None) -> None:
            nonlocal stage, task, logged
            if stage != (named := doing.partition(":")[0]):
                bars.remove_task(task)
                stage, task, logged = named, bars.add_task(doing, total=None if share is None else 1), -_LOG_EVERY
            bars.update(task, description=doing, completed=share)
            if not console.is_terminal and time.monotonic() >= max(logged + _LOG_EVERY, logged_from):
                console.print(doing if share is None else f"{doing} ({share:.0%})")
                logged = time.monotonic()

        yield report
