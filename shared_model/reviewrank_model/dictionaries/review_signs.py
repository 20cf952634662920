"""What the reviews' own words say about the kind of product."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints
from ..text import Tokens, tokenise
from .dictionary import Signs
from .sign_finder import SignFinder

_THIS = tokenise(["this these"]).keys
_DOUBT = 1.0  # As if there were this many more reviews that say nothing, so that one review proves little.


class ReviewSigns:
    def __init__(self, signs: Sequence[Signs]) -> None:
        self._signs = signs

    def scores(self, tokens: Tokens, reviews: Ints) -> Floats:
        """A row per product and a column per dictionary, each from 0 to 1."""
        found, points = self._finder.find(tokens), self._finder.points
        before = tokens.keys[found.first - 1]
        pointed_at = (before == _THIS[0]) | (before == _THIS[1])
        weights = points["cues"][found.label] + 3 * points["products"][found.label] * pointed_at[:, None]
        page = np.repeat(np.arange(len(reviews)), reviews)[tokens.document[found.first]]
        votes = np.zeros((len(reviews), len(self._signs)))
        np.add.at(votes, page, weights)
        shares: Floats = votes / (votes.sum(axis=1, keepdims=True) + 2 + 0.1 * reviews[:, None])
        return shares

    @cached_property
    def _finder(self) -> SignFinder:
        return SignFinder({kind: [getattr(own, kind) for own in self._signs] for kind in ("products", "cues")})
