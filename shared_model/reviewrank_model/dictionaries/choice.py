"""Chooses the dictionary for a product."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..phrases import Phrases
from ..schema import Product
from ..text import Tokens, tokenise
from .dictionary import Dictionary
from .terms import phrases_of, with_word_forms


class Chooser:
    def __init__(self, dictionaries: Sequence[Dictionary]) -> None:
        self._dictionaries = dictionaries

    def choose(self, product: Product, tokens: Tokens) -> Dictionary | None:
        named = self._products.find(tokenise([*(product.breadcrumbs or []), product.title or ""])).label
        if len(named):
            return self._dictionaries[int(named[-1])]
        said = self._products.find(tokens).label
        return self._dictionaries[int(np.bincount(said).argmax())] if len(said) else None

    @cached_property
    def _products(self) -> Phrases:
        places = {p: place for place, d in enumerate(self._dictionaries) for p in phrases_of(d.signs.products)}
        return Phrases(with_word_forms(places))
