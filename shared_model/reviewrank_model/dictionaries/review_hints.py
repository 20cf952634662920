"""What the reviews' own words say about the kind of product."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints
from ..text.tokens import Tokens, tokenise
from .definition import ProductHints
from .hint_finder import HintFinder

# "This case" is the product, and "my phone" is something else. A cue is worth 1.
_DEMONSTRATIVES, _POSSESSIVES = (tokenise([words]).keys for words in ("this these", "my your his her our"))
_AFTER_DEMONSTRATIVE, _NAMED = 3.0, 0.2
_FULL_VOTE = 2.0
_WORDS_TO_ABSTAIN = 25  # A review this long with no hint counts against every kind. A shorter one counts less.
_SMOOTHING = 1.0  # Added to the number of votes, so that a single review cannot decide.
_WORDS_READ, _WORDS_OF_EACH = 15_000, 300


def sample_reviews(tokens: Tokens) -> Tokens:
    """A sample of a large page's reviews. It is drawn by a hash of their words, so their order does not matter."""
    if len(tokens.keys) <= _WORDS_READ:
        return tokens
    worded = np.flatnonzero(tokens.lengths)
    _, order = np.unique(np.add.reduceat(tokens.keys, tokens.bounds[worded]), return_index=True)
    reviews = worded[order]
    lengths = np.minimum(tokens.lengths[reviews], _WORDS_OF_EACH)
    read = np.cumsum(lengths) <= _WORDS_READ
    first = tokens.bounds[reviews[read]]
    return tokenise(tokens.quote(first, first + lengths[read]))


class ReviewHints:
    def __init__(self, hints: Sequence[ProductHints]) -> None:
        self._hints = hints

    def scores(self, tokens: Tokens, reviews: Ints) -> Floats:
        """A row per product and a column per dictionary: its share of the votes, each review having one to split."""
        found, points = self._finder.find(tokens), self._finder.points
        before, review = tokens.keys[found.first - 1], tokens.document[found.first]
        counted = ~(np.isin(before, _POSSESSIVES) & (points["products"].sum(axis=1)[found.label] > 0))
        worth = {
            "cues": counted,
            "products": np.where(np.isin(before, _DEMONSTRATIVES), _AFTER_DEMONSTRATIVE, _NAMED * counted),
        }
        each = sum(worth[kind] * points[kind].sum(axis=1)[found.label] for kind in worth)
        totals = np.bincount(review, each, tokens.documents)

        product = np.repeat(np.arange(len(reviews)), reviews)
        votes = np.zeros((len(reviews), len(self._hints)))
        for kind, weights in worth.items():
            by_label = np.zeros((len(reviews), len(points[kind])))
            np.add.at(by_label, (product[review], found.label), weights / np.maximum(totals, _FULL_VOTE)[review])
            votes += by_label @ points[kind]
        ballots = np.minimum(1, np.maximum(tokens.lengths / _WORDS_TO_ABSTAIN, totals / _FULL_VOTE))
        return votes / (np.bincount(product, ballots, len(reviews)) + _SMOOTHING)[:, None]

    @cached_property
    def _finder(self) -> HintFinder:
        return HintFinder({kind: [getattr(own, kind) for own in self._hints] for kind in ("products", "cues")})
