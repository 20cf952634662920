"""Finds signs of first-hand testing that a reason can name: long use, a comparison, measurements."""

import re
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Ints
from ..text.phrases import Phrases
from ..text.tokens import Tokens

PERIODS = ("", "weeks", "months", "a year or more")

_WEEKS, _MONTHS, _YEARS, _COMPARISON, _MEASUREMENT = range(1, 6)
_COMPARISONS = """compared to my, compared to other, compared to the other, compared with my, compared with other,
    compared to the old, compared to the previous, in comparison to my, than my old, than my previous, than my other,
    than my last, than the previous model, than the old one, than the older, than other brands, than any other brand,
    than others i, than any other i, unlike my old, unlike my previous, unlike my other, unlike other brands,
    upgraded from, upgrade from my, upgrading from, switched from, tried other brands, tried several other,
    tried many other, tried many different, tried several different, side by side comparison"""
_UNITS = """hours hrs minutes mins seconds inches inch feet ft cm mm meters metres lbs lb pounds oz ounces kg grams ml
    gallons liters litres degrees watts volts mah mbps fps db miles km mph cups"""
_PERIOD_OF_UNIT = {"weeks": _WEEKS, "month": _MONTHS, "months": _MONTHS, "year": _YEARS, "years": _YEARS, "yrs": _YEARS}
_TRIGGERS = Phrases(
    _PERIOD_OF_UNIT
    | dict.fromkeys(_COMPARISONS.split(","), _COMPARISON)
    | {f"0 {unit}": _MEASUREMENT for unit in _UNITS.split()}
)

_ROUGHLY = r"(?:(?:about|almost|around|over|nearly|only|just|roughly|more than|a little|well|the past|the last|now) )*"
_AMOUNT = r"(?:[\d.+-]{1,6}|an?|one|two|three|four|five|six|seven|eight|nine|ten|several|many|a few|a couple(?: of)?) "
_PERIOD = rf"{_ROUGHLY}{_AMOUNT}(?:full )?(?:weeks|months?|years?|yrs)\b(?![ -]+(?:old|of age|warranty|guarantee))"
_THE_PRODUCT = r"(?:it|this|these|them|mine|ours)"
_USED_FOR = re.compile(
    rf"\b(?:(?:had|owned|used|using|worn|wearing|wore) {_THE_PRODUCT} (?:\w+ ){{0,3}}?(?:for {_PERIOD}|{_PERIOD} now)"
    rf"|after (?:using|owning|having|wearing) (?:{_THE_PRODUCT} )?(?:for )?{_PERIOD}"
    rf"|{_PERIOD} of (?:\w+ ){{0,2}}(?:use|usage|ownership|wear)\b"
    rf"|(?:bought|purchased|got|installed) {_THE_PRODUCT} (?:\w+ ){{0,3}}?{_PERIOD} ago"
    rf"|(?:lasted|worked (?:fine|great|well|perfectly))(?: me)?(?: for)? {_PERIOD}"
    rf"|(?:died|broke|failed|quit|stopped working) (?:after|within|in) {_PERIOD})"
)
_WORDS_BEFORE, _WORDS_AFTER = 10, 5


class Cues(NamedTuple):
    """An entry per review."""

    period: Ints  # The longest time of use, as a place in PERIODS.
    compares: Bools
    measures: Bools


def find_cues(tokens: Tokens) -> Cues:
    first, _, label = _TRIGGERS.find(tokens)
    document = tokens.document[first]

    timed = np.flatnonzero(label <= _YEARS)
    sentence = tokens.sentence[first[timed]]
    opening = tokens.sentence_starts[sentence]
    start = np.maximum(first[timed] - _WORDS_BEFORE, opening)
    stop = np.minimum(first[timed] + _WORDS_AFTER, opening + tokens.sentence_lengths[sentence])
    period = np.zeros(tokens.documents, np.intp)
    np.maximum.at(period, document[timed], np.fromiter(map(_period_of_use, tokens.quote(start, stop)), np.intp))

    comparisons, measurements = (
        np.bincount(document[label == kind], minlength=tokens.documents) for kind in (_COMPARISON, _MEASUREMENT)
    )
    return Cues(period, comparisons > 0, measurements >= 2)


def _period_of_use(words: str) -> int:
    found = _USED_FOR.search(words.lower())
    return max((_PERIOD_OF_UNIT.get(word, 0) for word in found[0].split()), default=0) if found else 0
