"""Parquet files."""

import glob
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

from .json_rows import flatten
from .rows import ReadError, Rows, Table

_BLOCK_ROWS = 2000
_Block = tuple[list[str], list[tuple[Any, ...]]]


def open_parquet(path: Path, stream: IO[bytes], packed: bool, resources: ExitStack) -> Table:
    import duckdb

    if packed:
        path = Path(resources.enter_context(tempfile.TemporaryDirectory()), "unpacked.parquet")
        with path.open("wb") as copy:
            shutil.copyfileobj(stream, copy)
    settings: dict[str, Any] = {"autoinstall_known_extensions": False, "enable_external_file_cache": False}
    database = resources.enter_context(duckdb.connect(config=settings))

    def blocks() -> Iterator[_Block]:
        try:
            database.execute("SET TimeZone = 'UTC'")  # Or a review's day would depend on the computer.
            cursor = database.execute("SELECT * FROM read_parquet(?)", [glob.escape(str(path.absolute()))])
            names = [column[0] for column in cursor.description]
            while rows := cursor.fetchmany(_BLOCK_ROWS):
                yield names, rows
        except (duckdb.Error, RuntimeError) as error:  # The latter, for a name that is not UTF-8.
            raise ReadError(f"it is a damaged Parquet file ({error}).") from error

    return Table("Parquet", blocks(), _parse)


def _parse(block: _Block) -> Rows:
    names, rows = block
    return [flatten(dict(zip(names, cells, strict=True))) for cells in rows]
