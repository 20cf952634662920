"""Tells how likely a review is to be text that is true of any product.

No one sentence shows that: real reviews also say "good quality for the price". But a whole review of such sentences
never gives away what kind of product it is about, whatever its style.
"""

from functools import cached_property

import msgspec
import numpy as np

from ..arrays import Floats
from ..encoder.outputs import TOPICS
from .evidence import Evidence

SHORTEST, _FULLY_JUDGED = 30, 55  # Tokens. A shorter review scores little for such words anyway.
_CONCRETE = 1.5  # The specificity between a verdict on a quality and an observation.
_EMBEDDING_SCALE = 3  # Its values are small, so the penalty on large weights would silence it.
_OF_ANY_PRODUCT = "price performance build material durability support returns delivery packaging looks size comfort "
_OF_ANY_PRODUCT += "ease setup cleaning"
UNIVERSAL_TOPICS = frozenset(_OF_ANY_PRODUCT.split())
_IS_UNIVERSAL = np.array([topic in UNIVERSAL_TOPICS for topic in TOPICS])


class GenericTest(msgspec.Struct, dict=True):
    """Two logistic regressions, each with its bias last. `training/fitting/fit_generic.py` fits them."""

    kinds: list[list[float]]  # From a review's embedding to the kind of product.
    weights: list[float]  # From `describe` to whether it is generic.

    def chance(self, evidence: Evidence) -> float:
        judged = min((evidence.clauses.tokens.sum() - SHORTEST) / (_FULLY_JUDGED - SHORTEST), 1)
        return float(judged / (1 + np.exp(-self.describe(evidence) @ self.weights))) if judged > 0 else 0.0

    def describe(self, evidence: Evidence) -> Floats:
        """How much it tells of the kind, its particular and universal topics, detail, tone, length and meaning."""
        embedding = mean_embedding(evidence)
        odds = np.exp(self._kinds @ np.append(embedding, 1))
        chances = odds / odds.sum()
        telling = chances @ np.log(chances * len(chances))  # The KL divergence from knowing nothing.
        topics = 1 - np.prod(1 - evidence.clauses.topics, axis=0)
        counts = np.log1p([topics[~_IS_UNIVERSAL].sum(), topics[_IS_UNIVERSAL].sum()])
        sentences = evidence.sentences
        detail = np.log1p([evidence.detail(evidence.worth), (sentences["specificity"] - _CONCRETE).clip(0).sum()])
        tone, length = np.log(sentences["bot"]).mean(), np.log(sentences["tokens"].sum())
        return np.concatenate([[telling], counts, detail, [tone, length], _EMBEDDING_SCALE * embedding, [1]])

    @cached_property
    def _kinds(self) -> Floats:
        return np.array(self.kinds)


def mean_embedding(evidence: Evidence) -> Floats:
    mean: Floats = evidence.clauses.tokens @ evidence.clauses.embeddings / evidence.clauses.tokens.sum()
    return mean
