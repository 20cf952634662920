"""Scoring by helpfulness gain (Zhang & Tran). `training/fitting/fit_gain.py` computes the gains."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from ..arrays import Floats, Ints

Score = TypeVar("Score", float, Floats)


@dataclass(frozen=True)
class GainTable:
    term_of_word: Ints  # Each word's Porter stem, as a place in `gains`. Stop words and unknown words have term 0.
    gains: Floats  # Equation 7. Term 0 has none.
    centre: float
    scale: float
    threshold: float  # On the scale of `score`. A review above it is helpful.

    def score(self, words: Ints) -> float:
        """Equations 8 and 9: the summed gain of the terms present among a review's numbered words."""
        return float(self.gains[sorted(set(self.term_of_word[words].tolist()))].sum(dtype=np.float64))

    def normalise(self, score: Score) -> Score:
        """A strictly rising map into (0, 1). Unlike a logistic curve it does not round to 1 for a long review."""
        spread = (score - self.centre) / self.scale
        return 0.5 + 0.5 * spread / (1 + abs(spread))
