"""The one reader: files become batches, and a batch becomes records wherever it is sent."""

import lzma
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from .columns import Columns, describe, find_column
from .conventions import Conventions, settle_conventions
from .conversion import convert
from .files import bare_name, find_files
from .layouts import open_tables
from .record import Record
from .rows import NoReviews, Parser, ReadError, Row, Skip
from .tally import FileTally, Tally
from .workbook import sheets_of_notes


class FileRow(NamedTuple):
    """A row as the file has it, and the review in it."""

    file: Path
    number: int  # From 1, at the first row under the header.
    share: float  # Of all the files' bytes, how much has been read.
    cells: Row  # By the file's own column names.
    record: Record | None  # Its text may be empty. None where the row is no review.
    skipped: str | None  # Why it is none.


class Batch(NamedTuple):
    file: int  # The file's place in the tally.
    share: float  # Of all the files' bytes, how much has been read.
    block: Any
    parse: Parser
    conventions: Conventions

    def records(self) -> tuple[list[Record], FileTally]:
        return convert(self.parse(self.block), self.conventions)

    def pick(self, places: list[int]) -> list[Record]:
        """The records at these places in `records()`."""
        records, _ = self.records()
        return [records[place] for place in places]


class ReviewFiles:
    """Files, folders and patterns. Each file is tried at once, so that a mistake in the last one costs no hours."""

    def __init__(
        self, paths: Iterable[str | Path], columns: Columns | None = None, encoding: str | None = None
    ) -> None:
        self._encoding = encoding
        self._wanted = wanted = columns or {}
        files, passed_over = find_files(paths)
        self._plans = [_plan(path, wanted, encoding) for path in files]
        names = dict.fromkeys(name for plan in self._plans for table in plan.tables.values() for name in table.names)
        for role, name in wanted.items():
            if name and not find_column(name, names):
                raise ReadError(f"No file has the column {name!r} that --column gives for {role}. {describe(names)}")
        # Whoever takes the batches adds each one's counts to its file's, in order.
        self.tally = Tally({plan.path: plan.tally for plan in self._plans}, passed_over)

    def batches(self) -> Iterator[Batch]:
        done, total = 0, sum(plan.stamp.size for plan in self._plans)
        for number, plan in enumerate(self._plans):
            with _Opened(plan.path) as resources:
                file = resources.enter_context(plan.path.open("rb"))
                for table in open_tables(plan.path, file, self._wanted, self._encoding, resources):
                    for block in table.blocks if table.sheet in plan.tables else ():
                        self._require_unchanged(plan)
                        yield Batch(number, (done + file.tell()) / total, block, table.parse, plan.tables[table.sheet])
                self._require_unchanged(plan)
            done += plan.stamp.size

    def rows(self) -> Iterator[FileRow]:
        """Every row, in order. Each reading counts them afresh in `tally`."""
        tallies = list(self.tally.files.values())
        for tally in tallies:
            tally.read, tally.skipped, tally.notes = 0, {}, {}
        for batch in self.batches():
            parsed = batch.parse(batch.block)
            records, counts = convert(parsed, batch.conventions)
            path, tally, remaining = self._plans[batch.file].path, tallies[batch.file], iter(records)
            for number, row in enumerate(parsed, tally.read + 1):
                if isinstance(row, Skip):
                    cells = row.cells or ({"unread": row.example} if row.example else {})
                    yield FileRow(path, number, batch.share, cells, None, row.reason)
                else:
                    yield FileRow(path, number, batch.share, row, next(remaining), None)
            tally.extend(counts)

    @staticmethod
    def _require_unchanged(plan: "_Plan") -> None:
        if _stamp(plan.path) != plan.stamp:
            raise ReadError("it changed while it was being read. Try again once it is complete.")


def read_records(
    paths: Iterable[str | Path], columns: Columns | None = None, encoding: str | None = None
) -> tuple[list[Record], Tally]:
    """Every record of the files, folders and patterns, in order, with duplicates and those that have no text."""
    files = ReviewFiles(paths, columns, encoding)
    records, tallies = [], list(files.tally.files.values())
    for batch in files.batches():
        more, counts = batch.records()
        records += more
        tallies[batch.file].extend(counts)
    return records, files.tally


class _Stamp(NamedTuple):
    size: int
    modified: int


class _Plan(NamedTuple):
    path: Path
    stamp: _Stamp
    tables: dict[str, Conventions]  # By sheet. Any file but a workbook has one, under "".
    tally: FileTally


def _stamp(path: Path) -> _Stamp:
    status = path.stat()
    return _Stamp(status.st_size, status.st_mtime_ns)


def _plan(path: Path, wanted: Columns, encoding: str | None) -> _Plan:
    stem = bare_name(path).stem.encode(errors="replace").decode()
    tables, tally = {}, FileTally()
    with _Opened(path) as resources:
        stamp = _stamp(path)
        for table in open_tables(path, resources.enter_context(path.open("rb")), wanted, encoding, resources):
            tally.layout = table.layout
            try:
                if table.hidden:
                    raise NoReviews("it is hidden.")
                tables[table.sheet] = settle_conventions(stem, table, wanted)
            except NoReviews as error:
                if not table.sheet:
                    raise
                tally.sheets_left_out[table.sheet] = str(error)
        if not tables:
            raise ReadError(" ".join(f"Sheet {name!r}: {why}" for name, why in tally.sheets_left_out.items()))
    for name in sheets_of_notes({name: each.columns for name, each in tables.items()}, wanted):
        text = tables.pop(name).columns.get("text")
        tally.sheets_left_out[name] = f"it seems to hold notes. To read it, add --column text={text!r}."
    tally.tables = {name: each.columns for name, each in tables.items()}
    tally.scales = {name: each.rating_scale for name, each in tables.items()}
    return _Plan(path, stamp, tables, tally)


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
    if isinstance(error, OSError | EOFError | zlib.error | lzma.LZMAError | ValueError | RecursionError):
        raise ReadError(f"Cannot read {path}: it is damaged or cut short ({error}).") from error
