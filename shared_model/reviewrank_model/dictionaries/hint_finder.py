"""Finds the words by which the kinds of product are known. One word may point to several kinds, as "router" does."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..arrays import Floats
from ..text.phrases import Match, Phrases, label_phrases
from .term_expansion import Terms, phrases_of, with_plurals


class HintFinder:
    def __init__(self, kinds: Mapping[str, Sequence[Terms]]) -> None:
        """`kinds` gives, for each kind of hint, every dictionary's terms."""
        lists = [with_plurals(dict.fromkeys(phrases_of(terms), 0)) for own in kinds.values() for terms in own]
        labels, holders = label_phrases(lists)
        self._phrases = Phrases(labels)
        # For each kind of hint, a row per label with a 1 for every dictionary that it points to.
        tables = np.hsplit(holders, len(kinds))
        self.points: dict[str, Floats] = {kind: table.astype(float) for kind, table in zip(kinds, tables, strict=True)}

    def find(self, words: Sequence[str]) -> list[Match]:
        return self._phrases.find(words)
