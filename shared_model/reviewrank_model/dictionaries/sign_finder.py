"""Finds the words by which the kinds of product are known. One word may point to several kinds, as "router" does."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from ..arrays import Floats
from ..phrases import Matches, Phrases
from ..text import Tokens
from .terms import Terms, phrases_of, with_plurals


class SignFinder:
    def __init__(self, kinds: Mapping[str, Sequence[Terms]]) -> None:
        """`kinds` gives, for each kind of sign, every dictionary's terms."""
        claims: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for kind, lists in enumerate(kinds.values()):
            for dictionary, terms in enumerate(lists):
                for phrase in with_plurals(dict.fromkeys(phrases_of(terms), 0)):
                    claims[phrase].append((kind, dictionary))
        labels: dict[tuple[tuple[int, int], ...], int] = {}
        self._phrases = Phrases({p: labels.setdefault(tuple(own), len(labels)) for p, own in claims.items()})
        table = np.zeros((len(kinds), len(labels), max(map(len, kinds.values()))))
        for own, label in labels.items():
            for kind, dictionary in own:
                table[kind, label, dictionary] = 1
        # For each kind of sign, a row per label with a 1 for every dictionary that it points to.
        self.points: dict[str, Floats] = dict(zip(kinds, table, strict=True))

    def find(self, tokens: Tokens) -> Matches:
        return self._phrases.find(tokens)
