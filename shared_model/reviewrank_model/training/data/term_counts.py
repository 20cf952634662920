"""Counts the terms of voted reviews, a chunk at a time, for the helpfulness gain."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from nltk.stem.porter import PorterStemmer
from RAKE import SmartStopList

from ...arrays import Ints
from ...reading.record import Record
from ...text.words import PAUSE, STOP, review_words
from .votes import HELPFUL_ABOVE, helpful_shares, is_voted

SHARE_UNIT = 1 << 20  # Helpful shares are summed as whole numbers, so the order of the chunks cannot matter.
_STOP_WORDS = frozenset(SmartStopList())
_STEMMER = PorterStemmer(PorterStemmer.ORIGINAL_ALGORITHM)
_LONGEST_WORD = 16


@dataclass(frozen=True)
class TermCounts:
    """In each last dimension, 0 is the Unhelpful class and 1 the Helpful one."""

    terms: list[str] = field(default_factory=list)  # Sorted.
    reviews_with: Ints = field(default_factory=lambda: np.zeros((0, 2), np.int64))  # A row per term.
    shares_with: Ints = field(default_factory=lambda: np.zeros((0, 2), np.int64))  # Their summed helpful shares.
    reviews: Ints = field(default_factory=lambda: np.zeros(2, np.int64))

    def __add__(self, other: "TermCounts") -> "TermCounts":
        terms = list(dict.fromkeys(sorted(self.terms + other.terms)))
        row_of = dict(zip(terms, range(len(terms)), strict=True))
        reviews_with, shares_with = np.zeros((2, len(terms), 2), np.int64)
        for part in (self, other):
            rows = np.fromiter(map(row_of.__getitem__, part.terms), np.intp, len(part.terms))
            reviews_with[rows] += part.reviews_with
            shares_with[rows] += part.shares_with
        return TermCounts(terms, reviews_with, shares_with, self.reviews + other.reviews)


def is_kept(word: str) -> bool:
    """Whether a model may know this word."""
    return word.isascii() and len(word) <= _LONGEST_WORD and word not in (STOP, PAUSE)


@lru_cache(maxsize=100_000)  # nltk's stemmer is slow, so it sees each distinct word once.
def term_of(word: str) -> str:
    """The word's Porter stem, or "" for a SMART stop word."""
    return str(_STEMMER.stem(word.removesuffix("'s"))) if is_kept(word) and word not in _STOP_WORDS else ""


def review_terms(record: Record) -> set[str]:
    """Presence counts, not frequency (equation 9)."""
    return set(map(term_of, set(review_words(record)))) - {""}


def count_terms(records: Sequence[Record]) -> TermCounts:
    """In those of the records that have enough votes."""
    voted = [record for record in records if is_voted(record)]
    present = list(map(review_terms, voted))
    terms = sorted(set().union(*present))
    row_of = dict(zip(terms, range(len(terms)), strict=True))
    rows = np.fromiter((row_of[term] for own in present for term in own), np.intp)
    documents = np.repeat(np.arange(len(voted)), np.array([len(own) for own in present], np.intp))

    shares = helpful_shares(voted)
    helpful = (shares > HELPFUL_ABOVE).astype(np.intp)
    cells, size = 2 * rows + helpful[documents], 2 * len(terms)
    reviews_with = np.bincount(cells, minlength=size).reshape(-1, 2)
    shares_with = np.bincount(cells, np.rint(shares * SHARE_UNIT)[documents], size).astype(np.int64).reshape(-1, 2)
    return TermCounts(terms, reviews_with, shares_with, np.bincount(helpful, minlength=2))
