"""Workers on a Dask cluster. They are sent the rows, so they need no access to the files."""

# mypy: allow-untyped-calls

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version

from distributed import Client, KilledWorker
from distributed.comm.core import CommClosedError

from ...errors import ReviewRankError
from .workers import Workers

_WORKER_WAIT = 60  # seconds


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """The scheduler runs a lost worker's tasks again, and no task has a side effect, so the result is the same."""
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ReviewRankError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        _check_workers(client, address)
        try:
            yield Workers(client.get_executor(pure=False), sum(client.nthreads().values()))
        except (KilledWorker, CancelledError, CommClosedError) as error:
            raise ReviewRankError(f"The cluster at {address} gave up or went away. See its logs.") from error


def _check_workers(client: Client, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=_WORKER_WAIT)
    except TimeoutError as error:
        raise ReviewRankError(f"The scheduler has no workers. Start one with: dask worker {address}") from error
    ours = version("reviewrank")
    theirs = client.run(version, "reviewrank", on_error="return")
    if others := sorted(worker for worker, found in theirs.items() if found != ours):
        raise ReviewRankError(f"Install reviewrank[cluster] {ours} on these workers: {', '.join(others)}.")
