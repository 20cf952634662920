"""Turns rows into records, a column at a time so that each distinct rating, vote or date is parsed once."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import repeat
from typing import Any, TypeVar

from .columns import Columns, blank_is_zero, match_columns
from .dates import UnclearDate, day_comes_first, parse_age, parse_day
from .markup import plain_text
from .numbers import parse_rating, parse_votes, to_stars
from .record import Record
from .rows import Row, Rows, Skip
from .tally import FileTally

T = TypeVar("T")

_BLANKS = {"", "-", "–", "—", "?", "n/a", "#n/a", "na", "nan", "nat", "null", "none", "unknown", "\\n"}
_TOTALS = {"total", "total:", "totals", "grand total", "sum", "average"}
_VALUE_LIMIT = 120  # No rating, count or date is longer, and the patterns that read them stay quick.
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?e[-+]?\d\d?")
_MOST_SOURCES = 20  # A "source" column with more values than this holds something else, such as addresses.


@dataclass(frozen=True)
class Conventions:
    """What holds for a whole file. It is settled on the first rows, so that every block is read alike."""

    name: str  # Stands in for a missing source or product.
    columns: Columns
    rating_scale: float
    day_first: bool | None
    scraped_day_first: bool | None


def settle_conventions(name: str, columns: Columns, head: list[Row], rest: Iterable[Row]) -> Conventions:
    """`rest` is read only until a date shows its order: in a file sorted by date, the head may cover a single day."""
    reviews = [row for row in head if row.get(columns["text"])] or head

    def values(role: str, rows: Iterable[Row] = reviews) -> Iterator[str]:
        return (_tidy(row.get(columns[role])) for row in rows) if role in columns else iter(())

    ratings = []
    for value in values("rating"):
        with suppress(ValueError):
            rating, stated_scale = parse_rating(value)
            ratings += [] if stated_scale else [rating]
    # A tenth may be over the top of the scale: a typing slip must not halve every other rating.
    scale = next((top for top in (5, 10) if sum(rating > top for rating in ratings) <= len(ratings) / 10), 100)
    if len(set(values("source"))) > _MOST_SOURCES:
        columns = {**columns, "source": ""}
    day_first = day_comes_first(values("date"), values("date", rest))
    return Conventions(name, columns, scale, day_first, day_comes_first(values("scraped"), ()))


def convert(parsed: Rows, conventions: Conventions) -> tuple[list[Record], FileTally]:
    """The records of the rows that are not skipped. Rows that turn out to be no reviews become skips in `parsed`."""
    tally = FileTally(read=len(parsed))
    rows, numbers, text = [], [], conventions.columns["text"]
    for number, row in enumerate(parsed, 1):
        if not isinstance(row, Skip) and not row.get(text) and _is_filler(row, conventions):
            row = parsed[number - 1] = Skip("totals or units, not a review", " ".join(map(_as_text, row.values())), row)
        if isinstance(row, Skip):
            tally.skip(row.reason, row=number, example=row.example)
        else:
            rows.append(row)
            numbers.append(number)
    return _Cells(rows, numbers, conventions, tally).records(), tally


def _is_filler(row: Row, conventions: Conventions) -> bool:
    """Of a row without text: whether it is one that a spreadsheet has above or below its data."""
    cells = [tidy for value in row.values() if (tidy := _tidy(value))]
    only_dashes = bool(cells) and _BLANKS.issuperset(cells)
    return only_dashes or (not row.get(conventions.columns.get("title", "")) and not _TOTALS.isdisjoint(cells))


class _Cells:
    def __init__(self, rows: list[Row], numbers: list[int], conventions: Conventions, tally: FileTally) -> None:
        self.rows, self.numbers, self.conventions, self.tally = rows, numbers, conventions, tally
        # In JSON, a field may first appear far down the file.
        self.columns = match_columns(sorted(set().union(*rows)), conventions.columns) | dict(conventions.columns)

    def records(self) -> list[Record]:
        name = self.conventions.name
        products = self._labels("product_title")
        ids = [given or title or name for given, title in zip(self._labels("product_id"), products, strict=True)]
        sources = [source or name for source in self._labels("source")]
        titles = [title or None for title in self._prose("title")]
        ratings = self._parsed("rating", self._stars)
        fields = (self._prose("text"), titles, ratings, ids, products, self._labels("category"), sources, self._days())
        return list(map(Record, *fields, *self._votes()))

    def _raw(self, role: str) -> list[Any]:
        name = self.columns.get(role)
        return list(map(dict.get, self.rows, repeat(name))) if name else [None] * len(self.rows)

    def _prose(self, role: str) -> list[str]:
        texts = [plain_text(value if type(value) is str else _as_text(value)) for value in self._raw(role)]
        for number, text in zip(self.numbers, texts, strict=True):
            if "\ufffd" in text:
                self.tally.note(f"{role} with characters lost to a wrong encoding", number, text)
        return texts

    def _labels(self, role: str) -> list[str | None]:
        values = _hashable(self._raw(role))
        labels = {value: " ".join(plain_text(_as_text(value)).split()) for value in set(values)}
        known = {value: label for value, label in labels.items() if label.lower() not in _BLANKS}
        return list(map(known.get, values))

    def _parsed(self, role: str, parse: Callable[[str], T], values: list[Any] | None = None) -> list[T | None]:
        values = _hashable(self._raw(role) if values is None else values)
        parsed, failures = {}, {}
        for value in set(values):
            try:
                if (tidy := _tidy(value)) not in _BLANKS:
                    parsed[value] = parse(tidy)
            except (ValueError, OverflowError) as error:
                failures[value] = f"{role} left out: {error if isinstance(error, UnclearDate) else 'not understood'}"
        if failures:
            for number, value in zip(self.numbers, values, strict=True):
                if value in failures:
                    self.tally.note(failures[value], number, str(value))
        return list(map(parsed.get, values))

    def _stars(self, value: str) -> float:
        rating, scale = parse_rating(value)
        return to_stars(rating, scale or self.conventions.rating_scale)

    def _days(self) -> list[int | None]:
        parse = partial(parse_day, day_first=self.conventions.day_first)
        values = _hashable(self._raw("date"))
        ages = {value: parse_age(_tidy(value)) for value in set(values)} if self.columns.get("scraped") else {}
        if all(age is None for age in ages.values()):
            return self._parsed("date", parse, values)
        scraped = self._parsed("scraped", partial(parse_day, day_first=self.conventions.scraped_day_first))
        counted = [
            None if day is None or (age := ages[value]) is None else day - age
            for value, day in zip(values, scraped, strict=True)
        ]
        rest = [value if day is None else None for value, day in zip(values, counted, strict=True)]
        return [day or other for day, other in zip(counted, self._parsed("date", parse, rest), strict=True)]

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


def _as_text(value: Any) -> str:
    if value is None or value != value:  # NaN, from pandas
        return ""
    if isinstance(value, list):
        return "\n".join(map(_as_text, value))
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _tidy(value: Any) -> str:
    """A rating, count or date in one spelling: plain digits, lower case, single spaces and no exponent."""
    plain = "" if value is None else unicodedata.normalize("NFKC", str(value)[:_VALUE_LIMIT]).lower()
    plain = " ".join(plain.split())
    return f"{Decimal(plain.replace(',', '.')):f}" if _EXPONENT.fullmatch(plain) else plain
