"""Counts the terms of voted reviews, a chunk at a time, for the helpfulness gain."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from RAKE import SmartStopList
from Stemmer import Stemmer

from ...arrays import Ints, distinct
from ...reading.record import Record
from ...text.tokens import tokenise_reviews
from .distinct_words import distinct_words
from .votes import HELPFUL_ABOVE, helpful_shares, is_voted

SHARE_UNIT = 1 << 20  # Helpful shares are summed as whole numbers, so the order of the chunks cannot matter.
_STOP_WORDS = frozenset(SmartStopList())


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


def terms_of(words: Sequence[str]) -> list[str]:
    """Each word's Porter stem, or "" for a SMART stop word."""
    stemmer = Stemmer("porter", maxCacheSize=0)  # One for each call, since threads may not share it.
    stems: list[str] = stemmer.stemWords(["" if word in _STOP_WORDS else word.removesuffix("'s") for word in words])
    return stems


def count_terms(records: Sequence[Record]) -> TermCounts:
    """Counts presence, not frequency (equation 9), in those of the records that have enough votes."""
    voted = [record for record in records if is_voted(record)]
    tokens = tokenise_reviews(voted)
    words, word = distinct_words(tokens)
    stems = terms_of(words)
    terms = sorted({"", *stems})
    row_of = {term: row for row, term in enumerate(terms)}
    term = np.array([row_of[stem] for stem in stems], np.intp)[word]
    documents, rows = distinct(tokens.document[term > 0], term[term > 0])

    shares = helpful_shares(voted)
    helpful = (shares > HELPFUL_ABOVE).astype(np.intp)
    cells, size = 2 * rows + helpful[documents], 2 * len(terms)
    reviews_with = np.bincount(cells, minlength=size).reshape(-1, 2)
    shares_with = np.bincount(cells, np.rint(shares * SHARE_UNIT)[documents], size).astype(np.int64).reshape(-1, 2)
    return TermCounts(terms[1:], reviews_with[1:], shares_with[1:], np.bincount(helpful, minlength=2))
