"""Places the kinds of review that get too few votes for the blend to learn their place."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from ..scoring.evidence import Evidence

CONCRETE = (1.2, 1.9)  # The specificities between which a sentence goes from vague to concrete.

# People rate praise as useful, so without these two, empty praise outranks a short fault. See `labels/contrasts`.
_VAGUE_KEEPS = 0.65  # The share of its score that a review keeps if it has no detail.
_LIFTED_TO, _LIFT = 42, 0.85  # A concrete fault is moved this share of the way there.
_CONCRETE_PRAISE = 0.7  # The share of that lift for any other concrete observation.

_SAFETY_FLOOR = 70
_GENERIC_LOSS = 0.8  # The share of its score that a review loses if it is surely generic.
_SHARE_KEPT = {
    "not-used-yet": 0.5,
    "chatbot-wording": 0.4,
    "other-product": 0.5,
    "jumbled": 0.002,
    "repetitive": 0.002,
    "duplicate": 0.002,
}


class Degrees(NamedTuple):
    """The facts about a review that hold by degree."""

    generic: float = 0  # The chance that it is true of any product.
    detail: float = 0  # As `Evidence.detail` gives it, up to 1.
    concrete: float = 0  # From 0 to 1: some clause states a concrete observation, or better, a concrete fault.


def find_degrees(evidence: Evidence, generic: float) -> Degrees:
    detail = min(evidence.detail(evidence.worth), 1)
    concrete = evidence.worth * np.interp(evidence.sentences["specificity"], CONCRETE, (0, 1))
    odds = np.exp(evidence.clauses.polarities)
    shares = np.maximum(odds[:, 0] / odds.sum(axis=1), _CONCRETE_PRAISE)
    return Degrees(generic, detail, float((concrete[evidence.sentence_of_clause] * shares).max(initial=0)))


def adjust(score: float, traits: Collection[str], degrees: Degrees) -> float:
    """No rule sinks a safety report. Those that meet the floor keep their order."""
    if "safety" in traits:
        return max(score, _SAFETY_FLOOR + score / 100)
    score += _LIFT * degrees.concrete * max(_LIFTED_TO - score, 0)
    score *= _VAGUE_KEEPS + (1 - _VAGUE_KEEPS) * degrees.detail
    for trait, share in _SHARE_KEPT.items():
        score *= share if trait in traits else 1
    return score * (1 - _GENERIC_LOSS * degrees.generic)
