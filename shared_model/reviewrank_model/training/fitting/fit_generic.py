"""Fits the regression that tells model-written generic reviews from real ones."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from ...arrays import Floats
from ...encoder.sentence_model import shipped_sentence_model
from ...schema import Review
from ...scoring.evidence import gather
from ...scoring.generic import SHORTEST, describe
from ...text.document import read_document

_LONGEST = 900  # Characters, so that length does not tell the two apart.
_GENERIC_WEIGHT = 3  # Some of the real reviews are generic too.


def fit_generic(generic: Sequence[str], real: Sequence[str]) -> list[float]:
    positives, negatives = _described(generic), _described([text for text in real if len(text) <= _LONGEST])
    regression = LogisticRegression(C=2, class_weight={True: _GENERIC_WEIGHT}, max_iter=500)
    rows = np.concatenate([positives, negatives])
    regression.fit(rows[:, :-1], np.arange(len(rows)) < len(positives))
    weights: list[float] = np.append(regression.coef_, regression.intercept_).round(3).tolist()
    return weights


def _described(texts: Sequence[str]) -> Floats:
    found = gather([read_document(Review("", text)) for text in texts], shipped_sentence_model())
    return np.array([describe(own) for own in found if own.clauses.tokens.sum() > SHORTEST])
