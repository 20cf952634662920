"""A linear model of the shop's votes, over words and word pairs. `training/fitting/fit_votes.py` fits it."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints

_FADES_FROM, _FADED_AT = 220, 340  # words. Few people read further.


@dataclass(frozen=True)
class VoteWeights:
    words: Floats
    pairs: Floats
    bias: float  # Keeps a refreshed model's scores at the level of the shipped one's.

    def score(self, words: Ints, pairs: Ints, worth: Floats) -> float:
        return self.bias + float((self.words[words].astype(np.float64) + self.pairs[pairs]) @ word_shares(worth))


def fade(places: Floats | Ints) -> Floats:
    """How much a word still counts, from 1 to 0, this many words into a review."""
    faded: Floats = np.clip((_FADED_AT - places) / (_FADED_AT - _FADES_FROM), 0, 1)
    return faded


def word_shares(worth: Floats) -> Floats:
    """What each word's weight is multiplied by. The sum grows with a review's length, but slowly."""
    shares: Floats = 2.8 * worth * (worth.sum() + 10) ** -0.75
    return shares
