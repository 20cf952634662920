"""Chooses the dictionary for a product, by weighing what its title, its breadcrumbs and its reviews say."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Ints
from ..schema import Product
from ..text import Tokens
from .dictionary import Signs
from .review_signs import ReviewSigns
from .title_signs import TitleSigns

_REVIEWS_WEIGHT = 1.5
_FREE_TITLE_WEIGHT = 2.5  # A novel called "The Camera" is told from a camera by its reviews alone.
_FAVOUR = 2.0
_ENOUGH = 0.15
NO_CHOICE = -1


class Chooser:
    def __init__(self, signs: Sequence[Signs], favoured: Sequence[bool]) -> None:
        """A favoured dictionary, the user's own for kettles, beats the broader one that also lists kettles."""
        self._favour = np.where(favoured, _FAVOUR, 1)
        self._titles = TitleSigns(signs)
        self._reviews = ReviewSigns(signs)
        self._trust = np.array([_FREE_TITLE_WEIGHT if own.any_title else _REVIEWS_WEIGHT for own in signs])

    def choose(self, products: Sequence[Product], tokens: Tokens, reviews: Ints) -> Ints:
        """Each product's place among the signs, or NO_CHOICE. `reviews` is how many of the documents each has."""
        scores = (self._titles.scores(products) + self._trust * self._reviews.scores(tokens, reviews)) * self._favour
        return np.where(scores.max(axis=1) >= _ENOUGH, scores.argmax(axis=1), NO_CHOICE)
