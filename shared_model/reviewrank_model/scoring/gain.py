"""Scoring by helpfulness gain (Zhang & Tran). `training/fitting/fit_gain.py` computes the gains."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints, distinct
from .lexicon import Batch


@dataclass(frozen=True)
class GainTable:
    term_of_word: Ints  # Each word's Porter stem, as a place in `gains`. Stop words and unknown words have term 0.
    gains: Floats  # Equation 7. Term 0 has none.
    centre: float
    scale: float
    threshold: float  # On the scale of `score`.

    def score(self, batch: Batch, counted: Bools | None = None) -> Floats:
        """Equations 8 and 9: the summed gain of the terms present, among all words or the `counted` ones."""
        term = self.term_of_word.take(batch.word)
        words = np.flatnonzero(term if counted is None else (term > 0) & counted)
        documents, terms = distinct(batch.tokens.document[words], term[words])
        return np.bincount(documents, self.gains[terms], batch.tokens.documents).astype(np.float64)

    def normalise(self, scores: Floats) -> Floats:
        """A strictly rising map into (0, 1). Unlike a logistic curve it does not round to 1 for a long review."""
        spread = (scores - self.centre) / self.scale
        normalised: Floats = 0.5 + 0.5 * spread / (1 + np.abs(spread))
        return normalised

    def is_helpful(self, scores: Floats) -> Bools:
        return scores > self.threshold
