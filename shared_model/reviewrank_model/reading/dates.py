"""Dates as dumps write them, to the day. Each parser raises ValueError for what it cannot read."""

import re
from collections.abc import Iterable, Iterator
from datetime import date

_EPOCH = date(1970, 1, 1).toordinal()
_FIRST_DAY, _LAST_DAY = date(1990, 1, 1).toordinal() - _EPOCH, date(2100, 1, 1).toordinal() - _EPOCH
_EXCEL_EPOCH = 25569  # The serial number of 1970-01-01.
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = rf"(?<![a-z])({'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_DAY = r"(?<!\d)(\d{1,2})(?:st|nd|rd|th|\.)?"
_YEAR = r"(\d{4}|\d\d)(?![\d:])"
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_YEAR_LAST = re.compile(rf"(\d\d?)([-/. ])(\d\d?)(?:\2|, ){_YEAR}")
_DAY_MONTH = re.compile(rf"{_DAY}(?: of)?[ -]?{_MONTH},?[ -]?{_YEAR}")
_MONTH_DAY = re.compile(rf"{_MONTH}[ -]{_DAY},?[ -](?:[\d:]+ \S+ )?{_YEAR}")
_MONTH_ONLY = re.compile(rf"{_MONTH},? (\d{{4}})")
_AGE = re.compile(r"(\d+|an?|one) ?(second|minute|hour|day|week|month|year)s? ago|(today)|(yesterday)")
_DAYS_IN = {"day": 1, "week": 7, "month": 30, "year": 365}


class UnclearDate(ValueError):
    """A date that is readable but could be more than one day. The message says why."""


def day_comes_first(first_values: Iterable[str], later_values: Iterable[str]) -> bool | None:
    """How a file orders dates such as 01/02/2024, going by those that can be read only one way."""

    def orders(values: Iterable[str]) -> Iterator[bool]:
        matches = filter(None, map(_YEAR_LAST.match, values))
        return (int(match[1]) > 12 for match in matches if max(int(match[1]), int(match[3])) > 12)

    doubtful = list(filter(_YEAR_LAST.match, first_values))
    found = set(orders(doubtful))
    if doubtful and not found:
        return next(orders(later_values), None)
    return found.pop() if len(found) == 1 else None


def parse_day(value: str, day_first: bool | None) -> int:
    """Days since 1970-01-01."""
    if _NUMBER.fullmatch(value):
        day = _numbered_day(value)
    elif match := _YEAR_FIRST.match(value):
        day = _day(match[1], int(match[2]), int(match[3]))
    elif match := _YEAR_LAST.match(value):
        day = _ordered_day(match, day_first)
    elif match := _DAY_MONTH.search(value):
        day = _day(match[3], _MONTHS.index(match[2]) + 1, int(match[1]))
    elif match := _MONTH_DAY.search(value):
        day = _day(match[3], _MONTHS.index(match[1]) + 1, int(match[2]))
    elif match := _MONTH_ONLY.search(value):
        day = _day(match[2], _MONTHS.index(match[1]) + 1, 15)
    elif _AGE.search(value):
        raise UnclearDate("an age without a column for the day it was scraped")
    else:
        raise ValueError(value)
    if not _FIRST_DAY <= day < _LAST_DAY:
        raise ValueError(value)
    return day


def parse_age(value: str) -> int | None:
    """The days in "3 months ago", or None if the value is not an age."""
    if not (match := _AGE.search(value)):
        return None
    if not match[1]:
        return 1 if match[4] else 0
    return (int(match[1][:4]) if match[1].isdecimal() else 1) * _DAYS_IN.get(match[2], 0)


def _numbered_day(value: str) -> int:
    """20240131, a spreadsheet's serial number, or Unix time in any unit from seconds to nanoseconds."""
    whole = value.replace(",", ".").partition(".")[0]
    if len(whole) == 8:
        return _day(whole[:4], int(whole[4:6]), int(whole[6:]))
    number = int(whole)
    if len(whole) == 5:
        return number - _EXCEL_EPOCH
    while number >= _LAST_DAY * 86400:
        number //= 1000
    return number // 86400


def _ordered_day(match: re.Match[str], day_first: bool | None) -> int:
    first, second = int(match[1]), int(match[3])
    if max(first, second) > 12 or first == second:
        day_first = first > 12
    elif day_first is None:
        if match[2] not in ". ":  # Dots are a day-first habit, and "02 03, 2014" is McAuley's month-first one.
            raise UnclearDate("day or month first? Write it as year-month-day")
        day_first = match[2] == "."
    return _day(match[4], second, first) if day_first else _day(match[4], first, second)


def _day(year: str, month: int, day: int) -> int:
    century = 0 if len(year) == 4 else 1900 if int(year) >= 90 else 2000
    return date(century + int(year), month, day).toordinal() - _EPOCH
