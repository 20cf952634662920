"""The English words and word pairs that a model knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

import numpy as np

from ..arrays import Ints
from ..text.words import PAUSE

UNKNOWN = -1  # Every per-word and per-pair array has one more entry at its end, which this index reads.


@dataclass(frozen=True)
class Lexicon:
    words: list[str]
    pairs: Ints  # A row of two word numbers per pair.

    def number_words(self, words: Sequence[str]) -> Ints:
        """Each word's place in the lexicon. Pauses are left out, and a stop is UNKNOWN, so pairs cross only those."""
        return np.fromiter(map(self._numbers.get, filter(PAUSE.__ne__, words), repeat(UNKNOWN)), np.int64)

    def number_pairs(self, words: Ints) -> Ints:
        """The place of the pair that each of `number_words` forms with the one before it."""
        codes, order = self._pair_codes
        wanted = pair_codes(np.concatenate([[UNKNOWN], words])[:-1], words)
        found = codes.searchsorted(wanted)
        return np.where(codes[found] == wanted, order[found], UNKNOWN)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def _pair_codes(self) -> tuple[Ints, Ints]:
        """Sorted, and ending in a code that is above every pair's."""
        codes = np.append(pair_codes(*self.pairs.astype(np.int64).T), 1 << 32)
        order = codes.argsort()
        return codes[order], order


def pair_codes(first: Ints, second: Ints) -> Ints:
    """Negative if either word is UNKNOWN."""
    codes: Ints = first << 16 | second
    return codes
