"""The one reader: files become batches, and a batch becomes records wherever it is sent."""

import lzma
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ..record import Record
from .columns import Columns, describe, is_honoured, require_text
from .conversion import Conventions, convert, settle_conventions
from .files import bare_name, find_files
from .layouts import open_table
from .rows import Parser, ReadError, Row, Skip
from .tally import FileTally, Tally

_HEAD_ROWS = 1000  # A file's columns and conventions are settled on these.


class Batch(NamedTuple):
    path: Path
    block: Any
    parse: Parser
    conventions: Conventions

    def records(self) -> tuple[list[Record], FileTally]:
        return convert(self.parse(self.block), self.conventions)


def read_records(paths: Iterable[str | Path], columns: Columns | None = None) -> tuple[list[Record], Tally]:
    """Every record of the files, folders and patterns, in order, with duplicates and those that have no text."""
    tally = Tally()
    records = []
    for batch in read_batches(paths, columns or {}, tally):
        more, counts = batch.records()
        records += more
        tally.files[batch.path].extend(counts)
    return records, tally


def read_batches(paths: Iterable[str | Path], wanted: Columns, tally: Tally) -> Iterator[Batch]:
    """Enters each file in `tally`. The caller adds each batch's own counts to its file's, in order."""
    files, tally.passed_over = find_files(paths)
    # Every file is tried first, so that a mistake in the last one does not cost hours on the others.
    plans = [_plan(path, wanted, tally) for path in files]
    for role, name in wanted.items():
        if not any(is_honoured(role, wanted, conventions.columns) for conventions, _ in plans):
            raise ReadError(f"No file has the column {name!r} that --column gives for {role}. {describe(plans[0][1])}")
    for path, (conventions, _) in zip(files, plans, strict=True):
        with _Opened(path) as resources:
            table = open_table(path, wanted, resources)
            for block in table.blocks:
                yield Batch(path, block, table.parse, conventions)


def _plan(path: Path, wanted: Columns, tally: Tally) -> tuple[Conventions, list[str]]:
    rows: list[Row] = []
    skip = None
    with _Opened(path) as resources:
        table = open_table(path, wanted, resources)
        for row in chain.from_iterable(map(table.parse, table.blocks)):
            if isinstance(row, Skip):
                skip = skip if skip and skip.example else row
            else:
                rows.append(row)
            if len(rows) == _HEAD_ROWS:
                break
        if not rows:
            raise ReadError(
                "it holds no reviews." + (f" Skipped: {skip.reason} {skip.example[:50]!r}." if skip else "")
            )
        names = list(dict.fromkeys(chain.from_iterable(rows)))
        columns = require_text(names, wanted)
    unread = {role: "" for role, name in wanted.items() if not name}
    conventions = settle_conventions(bare_name(path).stem.encode(errors="replace").decode(), columns | unread, rows)
    scale = f", ratings out of {conventions.rating_scale}" if conventions.rating_scale != 5 else ""
    tally.files[path] = FileTally(layout=table.layout + scale, columns=columns)
    return conventions, names


class _Opened(ExitStack):
    """Closes what a file needed, and names the file in any error that reading it raises."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.push(lambda _kind, error, _traceback: _name_file(path, error))


def _name_file(path: Path, error: BaseException | None) -> None:
    if isinstance(error, ReadError):
        raise ReadError(f"Cannot read {path}: {error}") from error
    if isinstance(error, OSError) and error.strerror:
        raise ReadError(f"Cannot read {path}: {error.strerror}.") from error
    if isinstance(error, OSError | EOFError | zlib.error | lzma.LZMAError | UnicodeError | RecursionError):
        raise ReadError(f"Cannot read {path}: it is damaged or cut short ({error}).") from error
