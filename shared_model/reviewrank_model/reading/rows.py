"""What every layout turns a file into: blocks that are cheap to cut, and a way to parse one into rows."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..errors import ReviewRankError


class ReadError(ReviewRankError):
    """A file that cannot be read as reviews."""


class Skip(NamedTuple):
    """Stands in the place of a row that could not be parsed."""

    reason: str
    example: str = ""
    cells: "Row | None" = None


EMPTY = Skip("empty row")

Row = dict[str, Any]
Rows = list[Row | Skip]
Parser = Callable[[Any], Rows]


class Table(NamedTuple):
    layout: str  # For the closing table.
    blocks: Iterator[Any]
    parse: Parser  # Picklable, and needs nothing but the block, so that any worker can run it.
