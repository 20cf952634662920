"""Finds listed words and phrases among the words of a text."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from ahocorasick_rs import AhoCorasick, MatchKind

from ..arrays import Bools
from .words import without_punctuation, words_of

IGNORED = -1  # The label of a phrase that only hides the shorter ones inside it, as "fire tablet" hides "fire".


class Match(NamedTuple):
    """The words from `first` up to `stop`."""

    first: int
    stop: int
    label: int


class Phrases:
    """The longest phrase wins, matches do not overlap, and none crosses punctuation other than a hyphen or slash."""

    def __init__(self, labels: Mapping[str, int]) -> None:
        """`labels` gives each phrase a number from 0 up, or IGNORED. "0" stands for any number, "$" for any price."""
        patterns = {_bracketed(words): label for phrase, label in labels.items() if (words := _phrase_words(phrase))}
        self._labels = list(patterns.values())
        self._automaton = AhoCorasick(patterns, MatchKind.LeftmostLongest)

    def find(self, words: Sequence[str]) -> list[Match]:
        text, matches = _bracketed(words), []
        stop = counted = 0
        for pattern, start, end in self._automaton.find_matches_as_indexes(text):
            first = stop + text.count("<", counted, start)
            stop, counted = first + text.count("<", start, end), end
            if self._labels[pattern] != IGNORED:
                matches.append(Match(first, stop, self._labels[pattern]))
        return matches


def _phrase_words(phrase: str) -> list[str]:
    """Most phrases are plain words already, and a dictionary has thousands."""
    is_plain = phrase.isascii() and phrase.islower() and phrase.replace(" ", "").isalpha()
    return phrase.split() if is_plain else without_punctuation(words_of(phrase))


def _bracketed(words: Sequence[str]) -> str:
    return f"<{'><'.join(words)}>"


def label_phrases(lists: Sequence[Iterable[str]]) -> tuple[dict[str, int], Bools]:
    """A label for each phrase, and a table of which lists hold the phrases with each label.

    Phrases that the same lists hold share a label, which keeps the table small.
    """
    holders: defaultdict[str, tuple[int, ...]] = defaultdict(tuple)
    for number, phrases in enumerate(lists):
        for phrase in phrases:
            holders[phrase] += (number,)
    labels = {held: label for label, held in enumerate(dict.fromkeys(holders.values()))}
    table = np.zeros((len(labels), len(lists)), bool)
    for held, label in labels.items():
        table[label, held] = True
    return {phrase: labels[held] for phrase, held in holders.items()}, table
