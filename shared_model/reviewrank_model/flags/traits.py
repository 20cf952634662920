"""The yes-or-no facts about a review, which move its score and give its flags and reasons."""

from collections.abc import Collection, Sequence

from ..scoring.evidence import Evidence
from ..scoring.features import Mention
from .stuffing import is_jumbled, is_repetitive

# Each trait that a tag of the sentence model gives, and the probability that it takes.
_TAGGED = {
    "safety": ("hazard", 0.5),
    "free-product": ("free", 0.7),
    "not-used-yet": ("unused", 0.8),
    "chatbot-wording": ("bot", 0.8),
    "compares": ("compare", 0.8),
    "measures": ("measure", 0.8),
    "a year or more": ("years", 0.7),
    "months": ("months", 0.7),
    "weeks": ("weeks", 0.7),
}
PERIODS = ("a year or more", "months", "weeks")
_SPECIFIC_FROM = 1.4  # On the scale from 0 to 3.
_CLEAR_OPINION = 0.7

_SAFETY_LIFT = 0.7  # The share of the way to 100 that a safety report is moved.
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
    if periods:
        traits -= {*periods[1:], "not-used-yet"}  # "Update, a month later" outdates the first impression.
    sentences, opinions = evidence.sentences, [mention.opinion for mention in mentions]
    is_specific = (evidence.worth * sentences["specificity"]).max(initial=0) >= _SPECIFIC_FROM
    holds = {
        "jumbled": is_jumbled(evidence),
        "repetitive": is_repetitive(evidence),
        "unlisted": not mentions and is_specific,
        "no-details": not mentions and not is_specific,
        "digresses": sentences["tokens"] @ evidence.off_topic >= max(0.7 * sentences["tokens"].sum(), 60),
        "generic": generic >= 0.7,
        "balanced": min(max(opinions, default=0), -min(opinions, default=0)) >= _CLEAR_OPINION,
    }
    return traits | {trait for trait, does in holds.items() if does}


def adjust(score: float, traits: Collection[str], generic: float) -> float:
    """Votes are too rare on these reviews to show their place, so it is set by rule. No rule sinks a safety report.

    `generic` is the chance that the review is true of any product.
    """
    if "safety" in traits:
        return score + _SAFETY_LIFT * (100 - score)
    for trait, share in _SHARE_KEPT.items():
        score *= share if trait in traits else 1
    return score * (1 - _GENERIC_LOSS * generic)
