"""What holds for a whole table. It is settled before the reading starts, so that every block is read alike."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice

from .cells import tidy
from .columns import Columns
from .contents import PROSE_ROLES, choose_columns
from .dates import day_comes_first, doubtful_days
from .numbers import parse_rating
from .rows import NoReviews, Row, Skip, Table

_HEAD_ROWS = 2000
_CONTENT_ROWS = 200  # Spread over the head.
_MOST_SOURCES = 20  # A "source" column with more values than this holds something else, such as addresses.
_SCALE_IN_NAME = re.compile(r"(?:[-–/]|of|to) ?(100?)\W*$")  # "Score (1-10)"


@dataclass(frozen=True)
class Conventions:
    name: str  # Stands in for a missing source or product.
    sheet: str
    names: list[str]  # The columns of the first rows.
    columns: Columns  # A role that is to stay unread has "".
    rating_scale: int
    day_first: bool | None
    scraped_day_first: bool | None


def settle_conventions(name: str, table: Table, wanted: Columns) -> Conventions:
    rows = _rows(table)
    head = list(islice(rows, _HEAD_ROWS))
    names = list(dict.fromkeys(chain.from_iterable(head)))
    columns = choose_columns(names, head[:: len(head) // _CONTENT_ROWS + 1], wanted)
    columns |= {role: "" for role, given in wanted.items() if not given}

    def values(role: str, some: list[Row]) -> list[str]:
        reviews = [row for row in some if any(row.get(columns.get(each, "")) for each in PROSE_ROLES)] or some
        return [tidy(row.get(columns[role])) for row in reviews] if columns.get(role) else []

    if len(set(values("source", head))) > _MOST_SOURCES:
        columns["source"] = ""
    # A file sorted by rating starts with no sign of its scale, and one sorted by date with none of its order of day and
    # month. Such a file is read on until it shows them.
    ratings: Counter[float] = Counter()
    dates: set[str] = set()
    rising, more = True, head
    while more:
        stars = [rating for rating in map(_bare_rating, values("rating", more)) if rating]
        rising = rising and stars == sorted(stars) and all(max(ratings, default=0) <= first for first in stars[:1])
        ratings.update(stars)
        dates |= doubtful_days(values("date", more))
        unsettled = (rising and ratings) or (dates and not day_comes_first(dates))
        more = list(islice(rows, _HEAD_ROWS)) if unsettled else []
    orders = day_comes_first(dates), day_comes_first(values("scraped", head))
    day_first, scraped_day_first = (order.pop() if len(order) == 1 else None for order in orders)
    scale = _scale(ratings, columns.get("rating", ""))
    return Conventions(name, table.sheet, names, columns, scale, day_first, scraped_day_first)


def _rows(table: Table) -> Iterator[Row]:
    found, skip = False, None
    for row in chain.from_iterable(map(table.parse, table.blocks)):
        if isinstance(row, Skip):
            skip = skip if skip and skip.example else row
        else:
            found = True
            yield row
    if not found:
        raise NoReviews("it holds no reviews." + (f" Skipped: {skip.reason} {skip.example[:50]!r}." if skip else ""))


@lru_cache(maxsize=1024)
def _bare_rating(value: str) -> float | None:
    """A rating that does not state its own scale."""
    with suppress(ValueError):
        rating, scale = parse_rating(value)
        return None if scale else rating
    return None


def _scale(ratings: Counter[float], column: str) -> int:
    if stated := _SCALE_IN_NAME.search(column):
        return int(stated[1])
    # A tenth may be over the top of the scale: a typing slip must not halve every other rating.
    over = {top: sum(count for rating, count in ratings.items() if rating > top) for top in (5, 10)}
    return next((top for top, count in over.items() if count <= ratings.total() / 10), 100)
