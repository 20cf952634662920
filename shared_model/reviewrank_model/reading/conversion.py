"""Turns rows into records, a column at a time so that each distinct rating, vote or date is parsed once."""

import re
from collections.abc import Callable
from functools import partial
from itertools import repeat
from typing import Any, TypeVar

from .cells import BLANKS, as_text, tidy
from .columns import blank_is_zero, match_columns
from .contents import PROSE_ROLES
from .conventions import Conventions
from .dates import parse_day
from .markup import plain_text
from .numbers import Unclear, parse_rating, parse_votes, to_stars
from .record import Record
from .rows import Repaired, Row, Rows, Skip
from .tally import FileTally

T = TypeVar("T")

_TOTALS = {"total", "total:", "totals", "grand total", "sum", "average", "summe", "gesamt", "totale", "合計", "合计"}
_MISDECODED = re.compile("\ufffd|Ã[\xa0-\xbf]|â€")  # Lost characters, and UTF-8 that was read as Windows-1252.
_EMPTY_LINES = re.compile(r"\n\s+")


def convert(parsed: Rows, conventions: Conventions) -> tuple[list[Record], FileTally]:
    """The records of the rows that are not skipped. Rows that turn out to be no reviews become skips in `parsed`."""
    tally = FileTally(read=len(parsed))
    rows, numbers, text = [], [], conventions.columns.get("text", "")
    for number, row in enumerate(parsed, 1):
        if not isinstance(row, Skip) and not row.get(text) and _is_filler(row, conventions):
            row = parsed[number - 1] = Skip("totals or units, not a review", " ".join(map(as_text, row.values())), row)
        if isinstance(row, Skip):
            tally.skip(row.reason, row=number, example=row.example)
            continue
        if type(row) is Repaired:
            tally.note("a stray quotation mark, so each line was read as a row", number, as_text(row.get(text)))
        rows.append(row)
        numbers.append(number)
    return _Cells(rows, numbers, conventions, tally).records(), tally


def _is_filler(row: Row, conventions: Conventions) -> bool:
    """Of a row without text: whether it is one that a spreadsheet has above or below its data."""
    cells = [cell for value in row.values() if (cell := tidy(value))]
    has_words = any(row.get(conventions.columns.get(role, "")) for role in ("title", *PROSE_ROLES))
    return (bool(cells) and BLANKS.issuperset(cells)) or not (has_words or _TOTALS.isdisjoint(cells))


class _Cells:
    def __init__(self, rows: list[Row], numbers: list[int], conventions: Conventions, tally: FileTally) -> None:
        self.rows, self.numbers, self.conventions, self.tally = rows, numbers, conventions, tally
        # In JSON, a field may first appear far down the file.
        late = sorted(set().union(*rows).difference(conventions.names))
        self.columns = match_columns(late, dict.fromkeys(conventions.columns, "")) | dict(conventions.columns)
        tally.tables[conventions.sheet] = self.columns

    def records(self) -> list[Record]:
        name = self.conventions.name
        products = self._labels("product_title")
        ids = [given or title or name for given, title in zip(self._labels("product_id"), products, strict=True)]
        sources = [source or name for source in self._labels("source")]
        titles = [title or None for title in self._prose("title")]
        ratings = self._parsed("rating", self._stars)
        fields = (self._texts(), titles, ratings, ids, products, self._labels("category"), sources, self._days())
        return list(map(Record, *fields, *self._votes()))

    def _raw(self, role: str) -> list[Any]:
        name = self.columns.get(role)
        return list(map(dict.get, self.rows, repeat(name))) if name else [None] * len(self.rows)

    def _texts(self) -> list[str]:
        """Pros and cons follow the text under headings, by which the analysis knows their side."""
        texts = self._prose("text")
        for role in filter(self.columns.get, ("pros", "cons")):
            heading = f"{role.capitalize()}: "
            for place, points in enumerate(self._prose(role)):
                # Some exports repeat them as lines of the text.
                if points.lower() not in BLANKS and f"{points}\n" not in f"{texts[place]}\n":
                    points = _EMPTY_LINES.sub("\n", points)  # An empty line would end the heading's reach.
                    texts[place] = f"{texts[place]}\n{heading}{points}".lstrip()
        return texts

    def _prose(self, role: str) -> list[str]:
        texts = [plain_text(value if type(value) is str else as_text(value)) for value in self._raw(role)]
        for number, text in zip(self.numbers, texts, strict=True):
            if not text.isascii() and _MISDECODED.search(text):
                self.tally.note(f"{role} with characters in another encoding; see --encoding", number, text)
        return texts

    def _labels(self, role: str) -> list[str | None]:
        values = _hashable(self._raw(role))
        labels = {value: " ".join(plain_text(as_text(value)).split()) for value in set(values)}
        known = {value: label for value, label in labels.items() if label.lower() not in BLANKS}
        return list(map(known.get, values))

    def _parsed(self, role: str, parse: Callable[..., T], beside: list[Any] | None = None) -> list[T | None]:
        """`beside` has a second argument to `parse` for each row."""
        values = _hashable(self._raw(role))
        keys = list(zip(values, beside, strict=True)) if beside else values
        parsed, failures = {}, {}
        for key in set(keys):
            value, *more = key if beside else (key,)
            try:
                if (cell := tidy(value)) not in BLANKS:
                    parsed[key] = parse(cell, *more)
            except (ValueError, OverflowError) as error:
                failures[key] = f"{role} left out: {error if isinstance(error, Unclear) else 'not understood'}"
        if failures:
            for number, key, value in zip(self.numbers, keys, values, strict=True):
                if key in failures:
                    self.tally.note(failures[key], number, str(value))
        return list(map(parsed.get, keys))

    def _stars(self, value: str) -> float:
        rating, scale = parse_rating(value)
        return to_stars(rating, scale or self.conventions.rating_scale)

    def _days(self) -> list[int | None]:
        scraped = None
        if self.columns.get("scraped"):
            scraped = self._parsed("scraped", partial(parse_day, self.conventions.scraped_day_first))
        return self._parsed("date", partial(parse_day, self.conventions.day_first), scraped)

    def _votes(self) -> tuple[list[int | None], list[int | None]]:
        up, both, down = (self._parsed(f"{kind}_votes", parse_votes) for kind in ("helpful", "total", "unhelpful"))
        keys = list(zip(up, both, down, strict=True))
        zero = blank_is_zero(self.conventions.columns.get("helpful_votes", ""))
        has_downvotes = bool(self.conventions.columns.get("unhelpful_votes"))
        votes = {key: _combine_votes(*key, zero=zero, has_downvotes=has_downvotes) for key in set(keys)}
        impossible = {key for key, (helpful, total) in votes.items() if total is not None and (helpful or 0) > total}
        if impossible:
            for number, key in zip(self.numbers, keys, strict=True):
                if key in impossible:
                    self.tally.note("votes left out: more helpful than total", number, "{} of {}".format(*votes[key]))
            votes |= dict.fromkeys(impossible, (None, None))
        pairs = list(map(votes.__getitem__, keys))
        return [pair[0] for pair in pairs], [pair[1] for pair in pairs]


_Votes = tuple[int, int | None] | None


def _combine_votes(up: _Votes, total: _Votes, down: _Votes, zero: bool, has_downvotes: bool) -> tuple[int | None, ...]:
    if up is None and not zero:
        return (0, down[0]) if down else (None, None)
    helpful, stated_total = up or (0, None)
    if stated_total is not None:
        return helpful, stated_total
    if total:
        return helpful, total[0]
    return helpful, helpful + down[0] if down else helpful if has_downvotes else None


def _hashable(values: list[Any]) -> list[Any]:
    """As dictionary keys. A list becomes its text, and so does a boolean, which would pass for 1."""
    if set(map(type, values)).isdisjoint((list, dict, bool)):
        return values
    return [str(value) if isinstance(value, list | dict | bool) else value for value in values]
