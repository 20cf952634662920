"""Finds the header of a CSV file or a sheet, and names the cells of the rows below it."""

from collections.abc import Sequence
from typing import Any

from .columns import Columns, match_columns
from .rows import EMPTY, Row, Skip

LINES_SEARCHED = 50


def header_fit(cells: Sequence[Any], wanted: Columns) -> tuple[int, tuple[bool, bool], int]:
    """Greater for a row that is more like a header: by the roles it fills, text and rating first, then by its cells."""
    names = [str(cell) for cell in cells if not _is_blank(cell)]
    matched = match_columns(names, wanted)
    if len(matched) == 1 and any(name[0].isdigit() for name in names) and not wanted.get("text"):
        matched = {}  # A row of data in which one cell happens to say "review".
    return len(matched), ("text" in matched, "rating" in matched), len(names)


def find_header(rows: Sequence[Sequence[Any]], wanted: Columns) -> int:
    """The place of the header among the first rows. Where none has a known name, the first that is not a title."""
    fits = [header_fit(row, wanted) for row in rows]
    best = fits.index(max(fits))
    wide = next((place for place, fit in enumerate(fits) if fit[2] > 1), 0)
    # A lone "Reviews" above a table of other columns is its title, unless those cells are a review's own commas.
    is_table = len({len(row) for row in rows[wide:] if any(row)}) == 1 and wide < len(rows) - 2
    is_title = fits[best][2] == 1 and best < wide and (is_table or fits[wide][0] > 0)
    return best if fits[best][0] and not is_title else wide


def column_names(cells: Sequence[Any]) -> list[str]:
    """A distinct name for each column."""
    names: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        name = f"column {number}" if _is_blank(cell) else str(cell).strip()
        names[f"{name} ({number})" if name in names else name] = None
    return list(names)


def name_cells(names: list[str], cells: Sequence[Any]) -> Row | Skip:
    """Cells to the right of the header get names too."""
    if all(map(_is_blank, cells)):
        return EMPTY
    if len(cells) > 1 and cells[-1] == names[-1] and column_names(cells)[1:] == names[1:]:
        return Skip("the header again")
    if not all(map(_is_blank, cells[len(names) :])):
        names = column_names(names + [""] * (len(cells) - len(names)))
    return dict(zip(names, cells, strict=False))


def _is_blank(cell: Any) -> bool:
    return cell is None or not str(cell).strip()
