"""The yes-or-no facts about a review, which move its score and give its flags and reasons."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from ..scoring.evidence import Evidence
from ..scoring.features import Mention
from .stuffing import is_jumbled, is_repetitive

# Each trait that a tag of the sentence model gives, and the probability that it takes.
_TAGGED = {
    "safety": ("hazard", 0.5),
    "free-product": ("free", 0.5),
    "compares": ("compare", 0.8),
    "measures": ("measure", 0.8),
    "years": ("years", 0.8),
    "months": ("months", 0.8),
    "weeks": ("weeks", 0.8),
}
_UNUSED_ODDS, _BOT_ODDS_AT_ENDS, _BOT_ODDS_INSIDE = 1.5, 2.3, 40.0
PERIODS = ("years", "months", "weeks")
_SPECIFIC_FROM = 1.4  # On the scale from 0 to 3.
_CONCRETE = (1.2, 1.9)  # The specificities between which a fault goes from vague to concrete.
_VAGUE = (0.8, 1.7)  # The same for a review, from bare verdicts to an observation.
_CLEAR_OPINION = 0.7

_SAFETY_LIFT = 0.7  # The share of the way to 100 that a safety report is moved.
_FAULT_LIFT = 0.65  # The share of the way to 50 for a concrete fault, so that a short one is not folded away.
_VAGUE_LOSS = 0.55  # People rate praise as useful, so without this empty praise outranks a short fault.
_GENERIC_LOSS = 0.8  # The share of its score that a review loses if it is surely generic.
_SHARE_KEPT = {
    "not-used-yet": 0.5,
    "chatbot-wording": 0.4,
    "other-product": 0.5,
    "jumbled": 0.02,
    "repetitive": 0.02,
    "duplicate": 0.02,
}


def find_traits(evidence: Evidence, mentions: Sequence[Mention], generic: float) -> set[str]:
    """Those that the review's own text settles."""
    traits = {trait for trait, (tag, needed) in _TAGGED.items() if evidence.strongest(tag) >= needed}
    periods = [period for period in PERIODS if period in traits]
    traits -= {*periods[1:]}
    sentences, opinions = evidence.sentences, [mention.opinion for mention in mentions]
    is_specific = evidence.most_specific >= _SPECIFIC_FROM
    holds = {
        "not-used-yet": not periods and _is_unused(evidence),  # "A month later" outdates a first impression.
        "chatbot-wording": _has_chatbots_framing(evidence),
        "jumbled": is_jumbled(evidence),
        "repetitive": is_repetitive(evidence),
        "unlisted": not mentions and is_specific,
        "no-details": not mentions and not is_specific,
        "digresses": sentences["tokens"] @ evidence.off_topic >= max(0.7 * sentences["tokens"].sum(), 60),
        "generic": generic >= 0.7,
        "balanced": min(max(opinions, default=0), -min(opinions, default=0)) >= _CLEAR_OPINION,
    }
    return traits | {trait for trait, does in holds.items() if does}


def _is_unused(evidence: Evidence) -> bool:
    """A reviewer with something concrete to say elsewhere has used it, and has only left some feature untried."""
    says_so = evidence.sentences["unused"] >= _UNUSED_ODDS
    return bool(says_so.any() and evidence.sentences["specificity"][~says_so].max(initial=0) < _CONCRETE[1])


def _has_chatbots_framing(evidence: Evidence) -> bool:
    """Framing stands at the start or the end. A long review has many other sentences that could be mistaken."""
    odds, is_free = evidence.sentences["bot"], evidence.sentences["free"] > 1
    needed = np.full(len(odds), _BOT_ODDS_INSIDE)
    needed[:2] = needed[-2:] = _BOT_ODDS_AT_ENDS
    return bool(((odds >= needed) & ~is_free).any())


class Degrees(NamedTuple):
    """The facts about a review that hold by degree, each from 0 to 1."""

    generic: float = 0  # It is true of any product.
    vague: float = 0  # No sentence has a concrete observation.
    fault: float = 0  # Some clause states a concrete fault.


def find_degrees(evidence: Evidence, generic: float) -> Degrees:
    specificity, odds = evidence.sentences["specificity"], np.exp(evidence.clauses.polarities)
    concrete = evidence.worth * np.interp(specificity, _CONCRETE, (0, 1))
    faults = concrete[evidence.sentence_of_clause] * odds[:, 0] / odds.sum(axis=1)
    vague = np.interp(evidence.most_specific, _VAGUE, (1, 0))
    return Degrees(generic, float(vague), float(faults.max(initial=0)))


def adjust(score: float, traits: Collection[str], degrees: Degrees) -> float:
    """Votes are too rare on these reviews to show their place, so it is set by rule. No rule sinks a safety report."""
    if "safety" in traits:
        return score + _SAFETY_LIFT * (100 - score)
    score *= 1 - _VAGUE_LOSS * degrees.vague
    score += _FAULT_LIFT * degrees.fault * max(50 - score, 0)
    for trait, share in _SHARE_KEPT.items():
        score *= share if trait in traits else 1
    return score * (1 - _GENERIC_LOSS * degrees.generic)
