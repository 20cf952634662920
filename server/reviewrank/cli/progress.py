"""Shows how a long job is going, on standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

_LOG_EVERY = 10  # seconds


@contextmanager
def show_progress() -> Iterator[Callable[[str, float | None], None]]:
    """Gives `report("Stage: details", share done or None)`. A terminal gets a bar, and a log a line now and then."""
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
            if not console.is_terminal and time.monotonic() >= logged + _LOG_EVERY:
                console.print(doing if share is None else f"{doing} ({share:.0%})")
                logged = time.monotonic()

        yield report
