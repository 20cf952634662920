"""Tells how likely a review is to be fluent text that is true of any product.

No one sentence shows that: real reviews also say "good quality for the price". It shows in a whole review of them.
"""

import numpy as np

from ..arrays import Floats
from .evidence import Evidence

SHORTEST, _FULLY_JUDGED = 30, 55  # Tokens. A shorter review scores little for such words anyway.
_EMBEDDING_SCALE = 3  # Brings it to the size of the other features, so that one penalty suits all.


def describe(evidence: Evidence) -> Floats:
    """The features of the logistic regression: what the review is about on the whole, how specific it is, and 1."""
    clauses, sentences = evidence.clauses, evidence.sentences
    specificity, tokens = sentences["specificity"], sentences["tokens"]
    meaning = _EMBEDDING_SCALE * clauses.tokens @ clauses.embeddings / tokens.sum()
    return np.append(meaning, [specificity @ tokens / tokens.sum(), specificity.max(), 1])


def chance_of_generic(evidence: Evidence, weights: list[float]) -> float:
    judged = min((evidence.clauses.tokens.sum() - SHORTEST) / (_FULLY_JUDGED - SHORTEST), 1)
    return float(judged / (1 + np.exp(-describe(evidence) @ weights))) if judged > 0 else 0.0
