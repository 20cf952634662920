"""Writes tables for Excel, in which no cell becomes a formula."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime, time
from itertools import chain, islice
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

Table = Iterable[Sequence[object]]  # The first row is the header.

LONGEST_CELL = 32_767  # UTF-16 units. Excel spills a longer one into the next row.
_SHEET_ROWS = 1_048_576
_WIDTHS = (10, 60)  # characters
_ROWS_MEASURED = 50
_STARTS_FORMULA = re.compile(r"[\s\x00-\x1f]*[-=+@－＝＋＠]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(?:[.,][0-9]+)?")
# Where Excel separates cells by semicolons, it ignores our quotes, and starts a cell at each semicolon and line break.
# A dash or a plus there is usually a list's bullet, and harmless unless a function or a program is called after it.
_INNER_FORMULA = re.compile(r'(?<=[;\r\n])(?=[ \t"]*(?:=|[-+@][^;\r\n]*(?:\w\(|\|)))')
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,10}|-?(?:0|[1-9][0-9]{0,7})\.[0-9]{0,5}[1-9]|[1-9]\.0")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_csv(path: Path, table: Table) -> int:
    """Returns how many cells were too long, and cut. Excel needs the byte order mark to read UTF-8."""
    cut = 0
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file)
        for row in table:
            whole = [_defused(_as_text(value)) for value in row]
            cells = list(map(_fitted, whole))
            cut += sum(map(str.__ne__, whole, cells))
            writer.writerow(cells)
    return cut


def write_workbook(path: Path, tables: Mapping[str, Table]) -> None:
    """Unlike a CSV file, it says which cells are text, so Excel keeps leading zeros and every digit of a long id."""
    workbook = Workbook(write_only=True)
    for title, table in tables.items():
        rows = iter(table)
        header, page = next(rows), 1
        while (head := list(islice(rows, _ROWS_MEASURED))) or page == 1:
            body = islice(chain(head, rows), _SHEET_ROWS - 1)
            _add_sheet(workbook, title if page == 1 else f"{title} {page}", header, head, body)
            page += 1
    workbook.save(path)


def _add_sheet(workbook: Workbook, title: str, header: Sequence[object], head: Table, rows: Table) -> None:
    sheet = workbook.create_sheet(title)
    for place, column in enumerate(zip(header, *head, strict=True), 1):
        longest = max(len(_as_text(value)) for value in column)
        sheet.column_dimensions[get_column_letter(place)].width = min(max(longest + 4, _WIDTHS[0]), _WIDTHS[1])
    sheet.freeze_panes = "A2"

    def text_cell(text: str) -> Cell:
        cell = WriteOnlyCell(sheet, _fitted(_NOT_IN_XML.sub("\ufffd", text)))
        cell.data_type = "s"  # openpyxl takes "=..." for a formula.
        return cell

    def cells(row: Sequence[object]) -> Iterator[object]:
        for value in row:
            if type(value) is date or isinstance(value, bool):
                yield value
            elif _PLAIN_NUMBER.fullmatch(text := _as_text(value)) or (type(value) is float and abs(value) < 1e11):
                yield float(text)
            else:
                yield text_cell(text) if text else None

    names = [text_cell(_as_text(name)) for name in header]
    for name in names:
        name.font = Font(bold=True)
    sheet.append(names)
    written = 1
    for row in rows:
        sheet.append(list(cells(row)))
        written += 1
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{written}"


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if value is None or value != value:  # NaN, from pandas
        return ""
    if isinstance(value, bool | list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    if isinstance(value, datetime) and value.time() == time.min and not value.tzinfo:  # A workbook's plain date.
        return str(value.date())
    return str(value)


def _defused(text: str) -> str:
    text = _INNER_FORMULA.sub("'", text)
    return f"'{text}" if _STARTS_FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text


def _fitted(text: str) -> str:
    if len(text) <= LONGEST_CELL // 2 or len(units := text.encode("utf-16-le", "replace")) <= 2 * LONGEST_CELL:
        return text
    return units[: 2 * LONGEST_CELL - 2].decode("utf-16-le", "ignore") + "…"
