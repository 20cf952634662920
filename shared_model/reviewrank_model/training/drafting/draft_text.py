"""All the reviews of a draft as one run of words, in which a pattern can be looked for at many places at once."""

import sys
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ...arrays import Bools, Ints
from ...text.normalise import normalise
from ...text.phrases import Match
from ...text.words import PAUSE, STOP, Titled, find_words, word_spans

PUNCTUATION = f"{STOP} {PAUSE}"


class Matches(NamedTuple):
    """The fields of many a `Match`, as columns."""

    first: Ints
    stop: Ints
    label: Ints


def as_columns(matches: list[Match]) -> Matches:
    return Matches(*np.array(matches, np.intp).reshape(-1, 3).T)


class RunningText:
    def __init__(self, reviews: Iterable[Titled]) -> None:
        self.words, capitalised = [STOP], [False]
        self._numbers: dict[str, int] = {}
        for field in (normalise(field).text for review in reviews for field in (review.title, review.text) if field):
            self.words += [*map(sys.intern, find_words(field)), STOP]
            capitalised += [*(field[start:end].istitle() for start, end in word_spans(field)), False]
        self.capitalised: Bools = np.array(capitalised)
        self._numbered = np.array([self._numbers.setdefault(word, len(self._numbers)) for word in self.words])
        self.sentence: Ints = np.cumsum(self._numbered == self._numbers[STOP])

    def has(self, places: Ints, words: str) -> Bools:
        """Whether each place holds one of the words."""
        return np.isin(self._numbered.take(places, mode="clip"), [self._numbers.get(w, -1) for w in words.split()])
