"""Excel workbooks. Each sheet is a table of its own."""

import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from typing import IO, Any

from .columns import Columns, is_explicit
from .header import LINES_SEARCHED, column_names, find_header, name_cells
from .rows import ReadError, Rows, Table

_BLOCK_ROWS = 2000
_Block = tuple[list[str], list[Sequence[Any]]]
_CARRIAGE_RETURN = re.compile("_x000D_\n?")  # As xlsx escapes it. openpyxl leaves it so.
_NOTES = re.compile(r"not(?:es?|izen|as?)|read ?me|instructions|to.?do|hinweise|メモ|備考|备注|说明", re.IGNORECASE)


def open_workbook(stream: IO[bytes], wanted: Columns) -> list[Table]:
    import openpyxl

    with _refusing_damage():
        sheets = openpyxl.load_workbook(stream, read_only=True, data_only=True).worksheets
    return [Table("Excel", _blocks(each, wanted), _parse, each.title, each.sheet_state != "visible") for each in sheets]


def sheets_of_notes(sheets: dict[str, Columns], wanted: Columns) -> list[str]:
    """Sheets with prose but no stars, which are called notes or are laid out unlike those that have stars."""
    rated = {columns.get("text") for columns in sheets.values() if columns.get("rating")}
    notes = [
        name
        for name, columns in sheets.items()
        if not columns.get("rating")
        and (text := columns.get("text", "")) != wanted.get("text")
        and (_NOTES.fullmatch(name) or (rated and text not in rated and not is_explicit(text)))
    ]
    return notes if len(notes) < len(sheets) else []


def _blocks(sheet: Any, wanted: Columns) -> Iterator[_Block]:
    sheet.reset_dimensions()  # Some programs state a wrong size, which would cut the sheet short.
    rows = sheet.iter_rows(values_only=True)
    if top := _take(rows, LINES_SEARCHED):
        place = find_header(top, wanted)
        body = chain(top[place + 1 :], rows)
        while block := _take(body, _BLOCK_ROWS):
            yield column_names(top[place]), block


def _take(rows: Iterator[Sequence[Any]], count: int) -> list[Sequence[Any]]:
    with _refusing_damage():
        return list(islice(rows, count))


def _parse(block: _Block) -> Rows:
    names, rows = block
    return [name_cells(names, [_CARRIAGE_RETURN.sub("\n", c) if type(c) is str else c for c in row]) for row in rows]


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which are not read.
            yield
    except Exception as error:  # openpyxl lets the errors of its zip and XML parsers through, of many types.
        raise ReadError(f"it is not a readable xlsx workbook ({error}). If it is an archive, unpack it.") from error
