"""What every layout turns a file into: blocks that are cheap to cut, and a way to parse one into rows."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..errors import ReviewRankError

Row = dict[str, Any]


class ReadError(ReviewRankError):
    """A file that cannot be read as reviews."""


class NoReviews(ReadError):
    """A sound table in which no reviews were found. In a workbook, other sheets may have some."""


class Skip(NamedTuple):
    """Stands in the place of a row that is no review."""

    reason: str
    example: str = ""
    cells: Row | None = None


class Repaired(Row):
    """A row whose quoting was broken."""


EMPTY = Skip("empty row")

Rows = list[Row | Skip]
Parser = Callable[[Any], Rows]


class Table(NamedTuple):
    layout: str  # For the closing table.
    blocks: Iterator[Any]
    parse: Parser  # Picklable, and needs nothing but the block, so that any worker can run it.
    sheet: str = ""
    hidden: bool = False
