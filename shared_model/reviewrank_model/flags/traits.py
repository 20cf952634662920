"""The yes-or-no facts about a review, which move its score and give its flags and reasons."""

from collections.abc import Sequence

from ..scoring.evidence import Evidence
from ..scoring.features import Mention, clause_opinions
from .rules import CONCRETE
from .stuffing import is_jumbled, is_repetitive

# Each trait that a tag of the sentence model gives, and the probability that it takes.
_TAGGED = {
    "free-product": ("free", 0.5),
    "compares": ("compare", 0.8),
    "measures": ("measure", 0.8),
    "years": ("years", 0.8),
    "months": ("months", 0.8),
    "weeks": ("weeks", 0.8),
}
_UNUSED_ODDS, _BOT_ODDS_AT_ENDS, _BOT_ODDS_INSIDE = 1.5, 2.3, 40.0
_HAZARD, _HAZARD_IN_PRAISE = 0.5, 0.75  # Probabilities.
PERIODS = ("years", "months", "weeks")
_SPECIFIC_FROM = 1.4  # On the scale from 0 to 3.
_CLEAR_OPINION = 0.7


def find_traits(evidence: Evidence, mentions: Sequence[Mention], generic: float) -> set[str]:
    """Those that the review's own text settles."""
    traits = {trait for trait, (tag, needed) in _TAGGED.items() if evidence.strongest(tag) >= needed}
    periods = [period for period in PERIODS if period in traits]
    traits -= {*periods[1:]}
    sentences, opinions = evidence.sentences, [mention.opinion for mention in mentions]
    is_specific = bool((evidence.worth * sentences["specificity"] >= _SPECIFIC_FROM).any())
    holds = {
        "safety": _reports_hazard(evidence),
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


def _reports_hazard(evidence: Evidence) -> bool:
    """In a review that mostly praises, a doubtful hazard is usually a figure of speech or an ill that it cured."""
    chance = evidence.strongest("hazard")
    if chance < _HAZARD or chance >= _HAZARD_IN_PRAISE:
        return chance >= _HAZARD
    return bool(clause_opinions(evidence) @ evidence.clauses.tokens <= 0)


def _is_unused(evidence: Evidence) -> bool:
    """A reviewer with something concrete to say elsewhere has used it, and has only left some feature untried."""
    says_so = evidence.sentences["unused"] >= _UNUSED_ODDS
    return bool(says_so.any() and evidence.sentences["specificity"][~says_so].max(initial=0) < CONCRETE[1])


def _has_chatbots_framing(evidence: Evidence) -> bool:
    """Framing stands at the start or the end. A long review has many other sentences that could be mistaken."""
    odds = evidence.sentences["bot"] * (evidence.sentences["free"] <= 1)
    inside = odds[2:-2]
    return bool(odds.sum() - inside.sum() >= _BOT_ODDS_AT_ENDS or inside.max(initial=0) >= _BOT_ODDS_INSIDE)
