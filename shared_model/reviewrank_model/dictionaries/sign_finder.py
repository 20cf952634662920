"""Finds the words by which the kinds of product are known. One word may point to several kinds, as "router" does."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..arrays import Floats
from ..phrases import Matches, Phrases
from ..text import Tokens
from .terms import Terms, phrases_of, with_plurals


class SignFinder:
    def __init__(self, kinds: Mapping[str, Sequence[Terms]]) -> None:
        """`kinds` gives, for each kind of sign, every dictionary's terms."""
        claims: dict[str, tuple[tuple[str, int], ...]] = {}
        for kind, lists in kinds.items():
            for dictionary, terms in enumerate(lists):
                claim = ((kind, dictionary),)
                for phrase in with_plurals(dict.fromkeys(phrases_of(terms), 0)):
                    claims[phrase] = claims.get(phrase, ()) + claim
        # Phrases with the same claims share a label, which keeps the tables small.
        labels = {own: label for label, own in enumerate(dict.fromkeys(claims.values()))}
        self._phrases = Phrases({phrase: labels[own] for phrase, own in claims.items()})
        # For each kind of sign, a row per label with a 1 for every dictionary that it points to.
        self.points: dict[str, Floats] = {kind: np.zeros((len(labels), len(lists))) for kind, lists in kinds.items()}
        for own, label in labels.items():
            for kind, dictionary in own:
                self.points[kind][label, dictionary] = 1

    def find(self, tokens: Tokens) -> Matches:
        return self._phrases.find(tokens)
