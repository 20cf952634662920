"""Parquet files and Excel workbooks. Their libraries are slow to import, so each is loaded when a file needs it."""

import shutil
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from .columns import Columns, match_columns, require_text
from .header import LINES_SEARCHED, column_names, find_header, name_cells
from .json_rows import flatten
from .rows import ReadError, Rows, Skip, Table

_BLOCK_ROWS = 2000


def open_parquet(path: Path, stream: IO[bytes], packed: bool, resources: ExitStack) -> Table:
    import glob

    import duckdb

    if packed:
        path = Path(resources.enter_context(tempfile.TemporaryDirectory()), "unpacked.parquet")
        with path.open("wb") as copy:
            shutil.copyfileobj(stream, copy)
    settings: dict[str, Any] = {"autoinstall_known_extensions": False, "enable_external_file_cache": False}
    database = resources.enter_context(duckdb.connect(config=settings))

    def blocks() -> Iterator[tuple[list[str], list[tuple[Any, ...]]]]:
        try:
            pattern = glob.escape(str(path.absolute()))
            table = database.read_parquet(pattern)
            # A time with a zone needs pytz to become a Python object. As text it needs nothing.
            kinds = enumerate(map(str, table.types), 1)
            picks = [f"#{place}::VARCHAR" if "TIME ZONE" in kind else f"#{place}" for place, kind in kinds]
            cursor = database.execute(f"SELECT {', '.join(picks)} FROM read_parquet(?)", [pattern])
            while rows := cursor.fetchmany(_BLOCK_ROWS):
                yield table.columns, rows
        except (duckdb.Error, RuntimeError) as error:  # The latter, for a name that is not UTF-8.
            raise ReadError(f"it is a damaged Parquet file ({error}).") from error

    return Table("Parquet", blocks(), _parse_parquet)


def open_workbook(stream: IO[bytes], wanted: Columns) -> Table:
    return Table("Excel", _refusing_damage(_workbook_blocks(stream, wanted)), _parse_sheet)


def _parse_parquet(block: tuple[list[str], list[tuple[Any, ...]]]) -> Rows:
    names, rows = block
    return [flatten(dict(zip(names, cells, strict=True))) for cells in rows]


def _parse_sheet(block: tuple[list[str], list[Sequence[Any]]] | Skip) -> Rows:
    return [block] if isinstance(block, Skip) else list(map(partial(name_cells, block[0]), block[1]))


def _workbook_blocks(stream: IO[bytes], wanted: Columns) -> Iterator[Any]:
    """The rows of every sheet that has a column of review text, under the first such sheet's names."""
    import openpyxl

    first: dict[str, str] = {}
    names_seen: list[str] = []
    for sheet in openpyxl.load_workbook(stream, read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # Some programs state a wrong size, which would cut the sheet short.
        rows = sheet.iter_rows(values_only=True)
        top = list(islice(rows, LINES_SEARCHED))
        if not any(map(any, top)):
            continue
        place = find_header(top, wanted)
        names = column_names(top[place])
        matched = match_columns(names, wanted)
        if "text" not in matched:
            names_seen += names
            yield Skip("a sheet without review text", sheet.title)
            continue
        first = matched | first
        renamed = {name: first[role] for role, name in matched.items()}
        body = chain(top[place + 1 :], rows)
        while block := list(islice(body, _BLOCK_ROWS)):
            yield [renamed.get(name, name) for name in names], block
    if not first:
        require_text(names_seen, wanted)


def _refusing_damage(blocks: Iterator[Any]) -> Iterator[Any]:
    while True:
        try:
            with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which are not read.
                block = next(blocks, None)
        except ReadError:
            raise
        except Exception as error:  # openpyxl lets the errors of its zip and XML parsers through, of many types.
            raise ReadError(f"it is not a readable xlsx workbook ({error}). If it is an archive, unpack it.") from error
        if block is None:
            return
        yield block
