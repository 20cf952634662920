"""Dates as dumps write them, to the day.

dateparser reads those with words. It takes a millisecond for each, and guesses the order of day and month, so dates in
digits are read here.
"""

import re
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .numbers import Unclear

if TYPE_CHECKING:
    from dateparser.date import DateDataParser

_EPOCH = date(1970, 1, 1).toordinal()
_FIRST_DAY, _LAST_DAY = date(1990, 1, 1).toordinal() - _EPOCH, date(2100, 1, 1).toordinal() - _EPOCH
_EXCEL_EPOCH = 25569  # The serial number of 1970-01-01.
_LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "ja", "zh", "nl", "pl", "ru", "tr", "ko"]
_BASE = datetime(2001, 12, 31, 23)  # Ages are measured from here, so that they do not depend on today.
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_YEAR_FIRST = re.compile(r"\D*(\d{4})[-/.年년] ?(\d\d?)[-/.月월] ?(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"\D*(\d\d?)([-/. ]) ?(\d\d?)(?:\2 ?|, )(\d{4}|\d\d)(?![\d:])")
_TIME = re.compile(r"\d\d?:\d\d[\d:.]*(?: ?[ap]m)?(?: ?(?:[a-z]{1,4}(?= |$)|(?:gmt|utc)?[-+][\d:]+))?")
_WITH_YEAR = re.compile(r"\d{4}|\d\D+\d\d")


def doubtful_days(values: Iterable[str]) -> set[str]:
    """Those with the year last, without their time of day."""
    return {match[0] for match in map(_YEAR_LAST.match, values) if match}


def day_comes_first(values: Iterable[str]) -> set[bool]:
    """The answers given by those dates such as 01/02/2024 that can be read only one way."""
    matches = filter(None, map(_YEAR_LAST.match, values))
    return {int(match[1]) > 12 for match in matches if max(int(match[1]), int(match[3])) > 12}


def parse_day(day_first: bool | None, value: str, scraped: int | None = None) -> int:
    """Days since 1970-01-01. Raises ValueError for what it cannot read."""
    if _NUMBER.fullmatch(value):
        day = _numbered_day(value)
    elif match := _YEAR_FIRST.match(value):
        day = _day(match[1], int(match[2]), int(match[3]))
    elif match := _YEAR_LAST.match(value):
        day = _ordered_day(match, day_first)
    elif (day := _worded_day(_TIME.sub("", value))) <= 0:
        if scraped is None:
            raise Unclear("an age without a column for the day it was scraped")
        day += scraped
    if not _FIRST_DAY <= day < _LAST_DAY:
        raise ValueError(value)
    return day


@lru_cache(maxsize=1 << 16)
def _worded_day(value: str) -> int:
    """For an age such as "3 months ago", the negative number of days."""
    words = value.split()
    number = next((place for place, word in enumerate(words) if word[0].isdigit()), 0)
    kind = "absolute-time" if _WITH_YEAR.search(value) else "relative-time"
    # "Reviewed in India on March 14, 2020": the date starts at its first number, or just before.
    for start in (max(number - 1, 0), number, 0):
        found = _parser(kind).get_date_data(" ".join(words[start:]))
        if found.date_obj and kind == "relative-time" and found.date_obj.date() <= _BASE.date():
            return found.date_obj.toordinal() - _BASE.toordinal()
        if found.date_obj and kind == "absolute-time" and found.date_obj.year > 1970:
            return (found.date_obj.replace(day=15) if found.period == "month" else found.date_obj).toordinal() - _EPOCH
    raise ValueError(value)


@cache
def _parser(kind: str) -> "DateDataParser":
    from dateparser.date import DateDataParser

    settings = {"PARSERS": [kind], "RELATIVE_BASE": _BASE, "REQUIRE_PARTS": ["month", "year"], "TIMEZONE": "UTC"}
    return DateDataParser(_LANGUAGES, settings=settings)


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
            raise Unclear("day or month first? Write it as year-month-day")
        day_first = match[2] == "."
    return _day(match[4], second, first) if day_first else _day(match[4], first, second)


def _day(year: str, month: int, day: int) -> int:
    century = 0 if len(year) == 4 else 1900 if int(year) >= 90 else 2000
    return date(century + int(year), month, day).toordinal() - _EPOCH
