"""Chooses the dictionary for a product, by weighing what its title, its breadcrumbs and its reviews say."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Ints
from ..schema import Product
from ..text.tokens import Tokens
from .definition import ProductHints
from .review_hints import ReviewHints
from .title_hints import TitleHints

# Scores are relative to a product name in the title, which scores 1.
_UNANIMOUS_REVIEWS = 1.5
# A novel may be called "The Camera", so for such kinds the reviews can outweigh the title. The bonus starts at a clear
# share of their votes, because reviews of an e-reader mention books too.
_ANY_TITLE_BONUS, _CLEAR_SHARE = 3.0, 0.4
_FAVOUR = 2.0
_MIN_SCORE = 0.15
NO_CHOICE = -1


class Chooser:
    def __init__(self, hints: Sequence[ProductHints], favoured: Sequence[bool]) -> None:
        """A favoured dictionary, the user's own for kettles, beats the broader one that also lists kettles."""
        self._titles, self._reviews = TitleHints(hints), ReviewHints(hints)
        self._bonus = np.array([_ANY_TITLE_BONUS * own.any_title for own in hints])
        self._favour = np.where(favoured, _FAVOUR, 1)

    def choose(self, products: Sequence[Product], tokens: Tokens, reviews: Ints) -> Ints:
        """Each product's place among the hints, or NO_CHOICE. `reviews` is how many of the documents each has."""
        shares = self._reviews.scores(tokens, reviews)
        of_reviews = _UNANIMOUS_REVIEWS * shares + self._bonus * np.maximum(shares - _CLEAR_SHARE, 0)
        scores = (self._titles.scores(products) + of_reviews) * self._favour
        return np.where(scores.max(axis=1) >= _MIN_SCORE, scores.argmax(axis=1), NO_CHOICE)
