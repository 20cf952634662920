"""Chooses the dictionary for a product, by weighing what its title, its breadcrumbs and its reviews say."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Ints
from ..schema import Product
from ..text.tokens import Tokens
from .definition import Signs
from .review_hints import ReviewSigns
from .title_hints import TitleSigns

# What a title calls the product scores 1.
_UNANIMOUS_REVIEWS = 1.5
# Only its reviews tell a novel called "The Camera" from a camera. They must be clear: an e-reader's speak of books too.
_ANY_TITLE_BONUS, _CLEAR_SHARE = 3.0, 0.4
_FAVOUR = 2.0
_ENOUGH = 0.15
NO_CHOICE = -1


class Chooser:
    def __init__(self, signs: Sequence[Signs], favoured: Sequence[bool]) -> None:
        """A favoured dictionary, the user's own for kettles, beats the broader one that also lists kettles."""
        self._titles, self._reviews = TitleSigns(signs), ReviewSigns(signs)
        self._bonus = np.array([_ANY_TITLE_BONUS * own.any_title for own in signs])
        self._favour = np.where(favoured, _FAVOUR, 1)

    def choose(self, products: Sequence[Product], tokens: Tokens, reviews: Ints) -> Ints:
        """Each product's place among the signs, or NO_CHOICE. `reviews` is how many of the documents each has."""
        shares = self._reviews.scores(tokens, reviews)
        of_reviews = _UNANIMOUS_REVIEWS * shares + self._bonus * np.maximum(shares - _CLEAR_SHARE, 0)
        scores = (self._titles.scores(products) + of_reviews) * self._favour
        return np.where(scores.max(axis=1) >= _ENOUGH, scores.argmax(axis=1), NO_CHOICE)
