"""An on-disk index of every review read, used to remove duplicates and to draw the sample.

Every choice is ordered by content, so the result does not depend on the order of files, batches or workers.
"""

import errno
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import duckdb
import numpy as np

from ...errors import ReviewRankError
from ..data.identity import HELD_OUT_ONE_IN
from .index_entries import Entries

SAMPLE_REVIEWS = 250_000
SAMPLE_BYTES = 110_000_000  # Fitting takes up to seven times this much memory.
_RUN = 1_000  # A product enters the sample this many reviews at a time, so that no bestseller fills it.
_MEMORY_PER_THREAD = 150  # MB. Beyond this, DuckDB works on disk.
_THREADS = 2
_CHUNK_BYTES = 3_000_000

# Of the copies of a review, one with votes is kept. Next comes the product, so that all the reviews which variants
# share end up under the same one.
_DROP_COPIES = """
    CREATE TABLE copies AS
    SELECT file, batch, place FROM entries
    WHERE fingerprint IN (SELECT fingerprint FROM entries GROUP BY fingerprint HAVING count(*) > 1)
    QUALIFY row_number() OVER (
        PARTITION BY fingerprint ORDER BY packed = 0, votes < 0, product, votes DESC, checksum, batch, place
    ) > 1;
    CREATE VIEW reviews AS FROM entries ANTI JOIN copies USING (batch, place)
"""
# Products with usable votes come first. A large product is cut into runs of dates, which keeps reviews
# of similar age together. Multiplying by a prime shuffles the turns in which its runs are taken.
_SAMPLE = f"""
    WITH products AS (
        SELECT product, count(*) = 1 OR max(votes) < 2 AS idle, (count(*) - 1) // {_RUN} + 1 AS runs
        FROM reviews GROUP BY product
    ), chosen AS (
        SELECT batch, place, size, product, day, fingerprint, idle,
            ((row_number() OVER (PARTITION BY product ORDER BY day, fingerprint) - 1) // {_RUN}) * 999983 % runs AS turn
        FROM reviews JOIN products USING (product) ORDER BY idle, turn, product, day, fingerprint LIMIT $reviews
    )
    SELECT batch, place FROM chosen
    QUALIFY sum(size) OVER (ORDER BY idle, turn, product, day, fingerprint) <= $size
    ORDER BY product, day, fingerprint
"""


class ReviewIndex:
    def __init__(self, database: duckdb.DuckDBPyConnection, spool: IO[bytes]) -> None:
        self._database = database
        self._spool = spool  # The voted reviews. It has no name, so even a killed refresh leaves no text behind.
        self._sources: dict[int, str] = {}

    def add(self, file: int, batch: int, entries: Entries) -> None:
        """Batches are numbered through all the files, from 0."""
        packed = entries.columns["packed"].astype(np.int64)
        self._database.register("added", {**entries.columns, "start": self._spool.tell() + packed.cumsum() - packed})
        statement = "INSERT INTO entries" if batch else "CREATE TABLE entries AS"
        self._database.execute(f"{statement} SELECT {file} AS file, {batch} AS batch, * FROM added")
        self._spool.write(entries.voted)
        self._sources |= entries.sources

    def drop_duplicates(self) -> dict[int, int]:
        """Call after the last `add`. Returns the number of duplicates in each file."""
        self._database.execute(_DROP_COPIES)
        return dict(self._database.execute("SELECT file, count(*) FROM copies GROUP BY file").fetchall())

    def sources(self, held_out: bool) -> Counter[str]:
        query = f"SELECT source, count(*) FROM reviews WHERE {_side(held_out)} GROUP BY source"
        return Counter({self._sources[source]: count for source, count in self._database.execute(query).fetchall()})

    def voted_chunks(self, held_out: bool) -> Iterator[list[bytes]]:
        self._database.execute(f"SELECT start, packed FROM reviews WHERE packed > 0 AND {_side(held_out)}")
        chunk, size = [], 0
        for rows in iter(lambda: self._database.fetchmany(10_000), []):
            for start, packed in rows:
                self._spool.seek(start)
                chunk.append(self._spool.read(packed))
                if (size := size + packed) >= _CHUNK_BYTES:
                    yield chunk
                    chunk, size = [], 0
        yield chunk

    def sample(self, reviews: int) -> list[tuple[int, int]]:
        """The batch and place of each sampled review, product by product."""
        return self._database.execute(_SAMPLE, {"reviews": reviews, "size": SAMPLE_BYTES}).fetchall()


@contextmanager
def open_review_index() -> Iterator[ReviewIndex]:
    try:
        with tempfile.TemporaryDirectory(prefix="reviewrank-") as folder, tempfile.TemporaryFile() as spool:
            settings: dict[str, str | bool | int | float | list[str]] = {
                "autoinstall_known_extensions": False,
                "memory_limit": f"{_THREADS * _MEMORY_PER_THREAD}MB",
                "preserve_insertion_order": False,
                "temp_directory": str(Path(folder, "tables")),
                "threads": _THREADS,
            }
            with duckdb.connect(config=settings) as database:
                database.execute("SET enable_progress_bar = false")
                yield ReviewIndex(database, spool)
    except (OSError, duckdb.IOException, duckdb.OutOfMemoryException) as error:
        if isinstance(error, OSError) and error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise ReviewRankError(
            f"Cannot keep working files in the temporary folder: {error}. "
            "Free some space, or set TMPDIR to a folder on a larger disk."
        ) from error


def _side(held_out: bool) -> str:
    return f"(product % {HELD_OUT_ONE_IN} = 0) = {held_out}"
