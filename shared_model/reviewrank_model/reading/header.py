"""Finds the header of a CSV file or a sheet, and names the cells of the rows below it."""

from collections.abc import Sequence
from typing import Any

from .columns import Columns, match_columns
from .rows import EMPTY, Row, Skip

LINES_SEARCHED = 50


def header_fit(cells: Sequence[Any], wanted: Columns) -> tuple[bool, int, int]:
    """Greater for a row that is more like a header: it names the text, it fills more roles, it has more cells."""
    names = [str(cell) for cell in cells if not _is_blank(cell)]
    matched = match_columns(names, wanted)
    return "text" in matched, len(matched), len(names)


def find_header(rows: Sequence[Sequence[Any]], wanted: Columns) -> int:
    """The place of the header among the first rows. Where none names the text, the first that is not a title."""
    fits = [header_fit(row, wanted) for row in rows]
    best = fits.index(max(fits))
    # A lone "Reviews" above a table of unknown columns is its title, unless those cells are a review's own commas.
    wide = next((place for place, fit in enumerate(fits) if fit[2] > 1), best)
    is_title = fits[best][2] == 1 and len({len(row) for row in rows[wide:] if any(row)}) == 1 and wide < len(rows) - 2
    return best if fits[best][0] and not is_title else wide


def column_names(cells: Sequence[Any]) -> list[str]:
    """A distinct name for each column."""
    names: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        name = f"column {number}" if _is_blank(cell) else str(cell).strip()
        names[f"{name} ({number})" if name in names else name] = None
    return list(names)


def name_cells(names: Sequence[str], cells: Sequence[Any]) -> Row | Skip:
    if all(map(_is_blank, cells)):
        return EMPTY
    if cells[-1] == names[-1] and column_names(cells)[1:] == list(names[1:]) and len(names) > 1:
        return Skip("the header again")
    return dict(zip(names, cells, strict=False))


def _is_blank(cell: Any) -> bool:
    return cell is None or not str(cell).strip()
