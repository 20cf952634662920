"""CSV and TSV, whatever the separator.

Python's csv module parses the rows. DuckDB's sniffer will not do: it silently drops rows at a stray quotation mark.
"""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import IO

from .columns import Columns, match_columns
from .files import ROW_LIMIT, cut_blocks
from .header import LINES_SEARCHED, column_names, find_header, header_fit, name_cells
from .rows import Repaired, Row, Rows, Skip, Table

_LAYOUTS = {",": "CSV", "\t": "TSV"} | {separator: f"CSV with {separator}" for separator in ";|¦^~"}
_NUMBER = re.compile(r'"?\d[\d.:/-]*"?')
_HEADER_LINES = 8  # A spreadsheet's header may have line breaks in its cells.
_CELL_LIMIT = 1 << 20  # A quotation mark that is still open after this many characters was a stray one.


def open_delimited(text: IO[str], head: str, wanted: Columns) -> Table:
    lines = head.split("\n")
    top = [line[:_CELL_LIMIT] + "\n" for line in lines[:LINES_SEARCHED]]
    choices = []
    for separator in _LAYOUTS:
        rows = [_cells(top[place : place + _HEADER_LINES], separator) for place in range(len(top))]
        place = find_header(rows, wanted)
        choices.append(((header_fit(rows[place], wanted)[:2], -place, len(rows[place])), separator, place, rows[place]))
    _, separator, place, header = max(choices, key=lambda choice: choice[0])
    place += sum(cell.count("\n") for cell in header)
    names = column_names(header)
    text_place = names.index(match_columns(names, wanted).get("text") or names[:2][-1]) if names else 0
    for _ in range(place + 1):
        text.readline()
    quoted = separator != "\t" or "\n" in "".join(header) or _uses_quotes(lines[place:])
    whole_rows = partial(_whole_quoted_rows, _row_pattern(separator)) if quoted else lambda block: block.rfind("\n") + 1
    return Table(_LAYOUTS[separator], cut_blocks(text, whole_rows), _Parser(names, text_place, separator, quoted))


@dataclass(frozen=True)
class _Parser:
    names: list[str]
    text_place: int  # A row that ends before this is cut short.
    separator: str
    quoted: bool

    def __call__(self, block: str) -> Rows:
        lines = block.removesuffix("\n").split("\n")
        if not self.quoted:
            return [self._name(line.split(self.separator)) for line in lines]
        return list(self._quoted_rows([line + "\n" for line in lines]))

    def _quoted_rows(self, lines: list[str]) -> Iterator[Row | Skip]:
        """A row with broken quoting is taken as one line, so that it cannot swallow the rows after it."""
        csv.field_size_limit(2 * ROW_LIMIT)
        done = 0
        while done < len(lines):
            start = done
            rest = map(lines.__getitem__, range(start, len(lines)))
            reader = csv.reader(rest, delimiter=self.separator, skipinitialspace=True, strict=True)
            try:
                for cells in reader:
                    first, done = done, start + reader.line_num
                    if done - first > 1 and self._are_rows(lines[first:done]):
                        yield from map(self._broken_line, lines[first:done])
                    else:
                        yield self._name(cells)
            except csv.Error:
                # The lines that the open cell ran through are rows too. Trying each afresh would take quadratic time.
                stop = max(start + reader.line_num - 1, done + 1)
                yield from map(self._broken_line, lines[done:stop])
                done = stop

    def _are_rows(self, lines: list[str]) -> bool:
        """Whether two stray quotation marks have made one cell of lines that have a row's width and numbers."""
        width = len(self.names)
        if lines[1].count(self.separator) < width - 1 and lines[1].strip():
            return False
        separator = self.separator + " " * (f'{self.separator} "' in lines[0])
        rows = [line.rstrip("\n").split(separator)[:width] for line in lines if line.strip()]
        if any(len(row) < width or any(cell[:1] == " " for cell in row) for row in rows):
            return False
        return any(all(map(_NUMBER.fullmatch, column)) for column in zip(*rows, strict=True))

    def _broken_line(self, line: str) -> Row | Skip:
        line = line.rstrip("\n")
        cells = [cell.lstrip(" ") for cell in line.split(self.separator)]
        if len(cells) != len(self.names) or '\\"' in line:
            cells = _cells([line.replace('\\"', '""')], self.separator)  # As MySQL and PHP write a quotation mark.
        row = self._name(cells)
        return row if isinstance(row, Skip) or '"' not in line else Repaired(row)

    def _name(self, cells: list[str]) -> Row | Skip:
        width = len(self.names)
        if len(cells) == width and cells[self.text_place].strip() not in ("", self.names[self.text_place]):
            return dict(zip(self.names, cells, strict=True))  # Nearly every row, so it skips the checks below.
        row = name_cells(self.names, [f"{self.separator} ".join(cells)] if width == 1 and any(cells[1:]) else cells)
        if isinstance(row, Skip) or self.text_place < len(row) <= width:
            return row
        return Skip(f"{'more' if len(row) > width else 'fewer'} cells than the header", self.separator.join(cells), row)


def _cells(lines: list[str], separator: str) -> list[str]:
    """The row that starts at the first line, which is taken alone if its quoting is broken."""
    csv.field_size_limit(2 * ROW_LIMIT)
    try:
        return next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return next(csv.reader([lines[0].rstrip("\n")], delimiter=separator, skipinitialspace=True), [])


def _uses_quotes(lines: list[str]) -> bool:
    """Spreadsheets quote the cells of a TSV file. In Amazon's, a quotation mark is text."""
    rows = [line.split("\t") for line in islice(filter(None, lines[:-1] or lines), 1000)]
    if any(len(row) != len(rows[0]) for row in rows):
        return True
    opened = [cell for row in rows for cell in row if cell.startswith('"')]
    well_formed = all(re.fullmatch(r'"(?:[^"]|"")*"', cell) for cell in opened)
    return well_formed and (len(opened) >= len(rows) or any('""' in cell for cell in opened))


def _row_pattern(separator: str) -> re.Pattern[str]:
    """Matches whole rows, and stops before one whose quoted cell runs past the end of the text."""
    edge = f"{re.escape(separator)}\n"
    # Atomic groups, because Python 3.11.2 can loop for ever on a group with a possessive quantifier.
    opening = rf'(?:(?<![^{edge}])|(?<=[{edge}] ))"(?>(?:[^"]++|"")*)'
    return re.compile(rf'(?:(?>(?:[^"\n]++|{opening}"(?=[{edge}])|(?!{opening}"?\Z)")*)\n)*')


def _whole_quoted_rows(pattern: re.Pattern[str], block: str) -> int:
    match = pattern.match(block)
    return (match.end() if match else 0) or (block.find("\n") + 1 if len(block) > _CELL_LIMIT * 4 else 0)
