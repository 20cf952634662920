"""What the reviews' own words say about the kind of product."""

import heapq
import zlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np

from ..arrays import Floats
from ..text.words import Titled, without_punctuation
from .definition import ProductHints
from .hint_finder import HintFinder

AnyReview = TypeVar("AnyReview", bound=Titled)

# "This case" is the product, and "my phone" is something else. A cue is worth 1.
_DEMONSTRATIVES, _POSSESSIVES = ("this", "these"), ("my", "your", "his", "her", "our")
_AFTER_DEMONSTRATIVE, _NAMED = 3.0, 0.2
_FULL_VOTE = 2.0
_WORDS_TO_ABSTAIN = 25  # A review this long with no hint counts against every kind. A shorter one counts less.
_SMOOTHING = 1.0  # Added to the number of votes, so that a single review cannot decide.
_REVIEWS_READ, _WORDS_OF_EACH = 100, 400


def sample_reviews(reviews: Iterable[AnyReview]) -> list[AnyReview]:
    """As many as choosing needs. They are drawn by a hash of their text, so their order does not matter."""
    return heapq.nsmallest(
        _REVIEWS_READ, reviews, key=lambda review: zlib.crc32(f"{review.title}{review.text}".encode(errors="replace"))
    )


class ReviewHints:
    def __init__(self, hints: Sequence[ProductHints]) -> None:
        self._hints = hints

    def scores(self, reviews: Sequence[Sequence[str]]) -> Floats:
        """Each dictionary's share of the votes, each review having one to split."""
        votes, ballots = np.zeros(len(self._hints)), _SMOOTHING
        for review in reviews:
            words = list(review[:_WORDS_OF_EACH])
            points = self._points(words)
            votes += points / max(points.sum(), _FULL_VOTE)
            ballots += min(1, max(len(without_punctuation(words)) / _WORDS_TO_ABSTAIN, points.sum() / _FULL_VOTE))
        return votes / ballots

    def _points(self, words: Sequence[str]) -> Floats:
        products, cues = self._finder.points["products"], self._finder.points["cues"]
        points = np.zeros(len(self._hints))
        for first, _, label in self._finder.find(words):
            before = words[first - 1] if first else ""
            if before not in _POSSESSIVES or not products[label].any():
                points += cues[label] + products[label] * (
                    _AFTER_DEMONSTRATIVE if before in _DEMONSTRATIVES else _NAMED
                )
        return points

    @cached_property
    def _finder(self) -> HintFinder:
        return HintFinder({kind: [getattr(own, kind) for own in self._hints] for kind in ("products", "cues")})
