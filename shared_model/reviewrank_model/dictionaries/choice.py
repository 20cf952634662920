"""Chooses the dictionary for a product, by weighing what its title, its breadcrumbs and its reviews say."""

from collections.abc import Sequence

import numpy as np

from ..schema import Product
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


class Chooser:
    def __init__(self, hints: Sequence[ProductHints], favoured: Sequence[bool]) -> None:
        """A favoured dictionary, the user's own for kettles, beats the broader one that also lists kettles."""
        self._titles, self._reviews = TitleHints(hints), ReviewHints(hints)
        self._bonus = np.array([_ANY_TITLE_BONUS * own.any_title for own in hints])
        self._favour = np.where(favoured, _FAVOUR, 1)

    def choose(self, product: Product, reviews: Sequence[Sequence[str]]) -> int | None:
        """A place among the hints, or None if there is too little to go on."""
        shares = self._reviews.scores(reviews)
        of_reviews = _UNANIMOUS_REVIEWS * shares + self._bonus * np.maximum(shares - _CLEAR_SHARE, 0)
        scores = (self._titles.scores(product) + of_reviews) * self._favour
        return int(scores.argmax()) if scores.max() >= _MIN_SCORE else None
