"""Sorts dated reviews into periods, and says whether something has become more or less common."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from math import exp, lgamma
from typing import Literal, NamedTuple

_EPOCH = date(1970, 1, 1)
_YEAR = 365  # days
_MOST_PERIODS = 12
_COVERED = 0.9  # The share of the reviews that must have a period of their own. The rest go into the first.
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SIGNIFICANT = 0.01  # A report makes hundreds of these tests.
_LEAST_RATIO = 1.5

Trend = Literal["rising", "falling"]


def as_date(day: int) -> date:
    return _EPOCH + timedelta(day)


def last_possible_day() -> int:
    """A later date is a slip. It is already tomorrow in some time zone."""
    return (date.today() - _EPOCH).days + 1


class Span(NamedTuple):
    """The days of all the files' oldest and newest reviews."""

    first: int
    last: int

    @property
    def recent_from(self) -> int:
        """The first day of the last year, or of the later half if the span is under two years."""
        return self.last - min(_YEAR - 1, (self.last - self.first) // 2)


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def fraction(self) -> float:
        return self.part / self.whole if self.whole else 0


class Change(NamedTuple):
    earlier: Share
    recent: Share

    @property
    def trend(self) -> Trend | None:
        if _is_commoner(self.recent, self.earlier):
            return "rising"
        return "falling" if _is_commoner(self.earlier, self.recent) else None


class Timeline:
    """One product's months, quarters or years, whichever are the shortest that fit."""

    def __init__(self, days: dict[int, int], recent_from: int) -> None:
        """`days` are by row, and leave out the undated."""
        self._recent = {row for row, day in days.items() if day >= recent_from}
        months = {row: when.year * 12 + when.month - 1 for row, day in days.items() for when in [as_date(day)]}
        ordered = sorted(months.values()) or [0]
        nearly_first = ordered[int(len(ordered) * (1 - _COVERED))]
        step = next((step for step in (1, 3) if ordered[-1] // step - nearly_first // step < _MOST_PERIODS), 12)
        last = ordered[-1] // step
        first = max(ordered[0] // step, last - _MOST_PERIODS + 1)
        self._places = {row: max(month // step - first, 0) for row, month in months.items()}
        self.labels = [_label(period, step) for period in range(first, last + 1)] if days else []
        if ordered[0] // step < first:
            self.labels[0] = f"≤{self.labels[0]}"

    def count(self, rows: Iterable[int]) -> list[int]:
        """How many of these rows fall in each period."""
        counts = [0] * len(self.labels)
        for row in rows:
            if row in self._places:
                counts[self._places[row]] += 1
        return counts

    def change(self, rows: Sequence[int], among: Sequence[int]) -> Change:
        (earlier, recent), (all_earlier, all_recent) = self._split(rows), self._split(among)
        return Change(Share(earlier, all_earlier), Share(recent, all_recent))

    def _split(self, rows: Sequence[int]) -> tuple[int, int]:
        recent = sum(map(self._recent.__contains__, rows))
        return sum(map(self._places.__contains__, rows)) - recent, recent


def _label(period: int, step: int) -> str:
    year, month = divmod(period * step, 12)
    return {1: f"{MONTHS[month]} {year}", 3: f"Q{month // 3 + 1} {year}", 12: str(year)}[step]


def _is_commoner(one: Share, other: Share) -> bool:
    """By Fisher's exact test, one-sided, and by enough to matter."""
    if not one.part or not other.whole or one.fraction < _LEAST_RATIO * other.fraction:
        return False
    parts = one.part + other.part
    ways = _log_choose(one.whole + other.whole, parts)
    chance = sum(
        exp(_log_choose(one.whole, count) + _log_choose(other.whole, parts - count) - ways)
        for count in range(one.part, min(parts, one.whole) + 1)
    )
    return chance < _SIGNIFICANT


def _log_choose(n: int, k: int) -> float:
    return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
