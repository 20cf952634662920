"""Words each review's flags, and up to three short, true reasons for its place."""

from collections.abc import Collection, Mapping, Sequence

from ..schema import CoveredFeature
from .traits import PERIODS

_MOST_REASONS = 3

_FLAG_OF_TRAIT = {
    "no-details": "no-details",
    "duplicate": "duplicate",
    "repetitive": "stuffing",
    "jumbled": "stuffing",
    "safety": "safety",
    "free-product": "free-product",
    "not-used-yet": "not-used-yet",
    "chatbot-wording": "chatbot-wording",
}

# By trait, in order of precedence. A review that sinks is given that reason alone, and a safety report never sinks.
_SINKING = {
    "duplicate": "Nearly the same as another review here",
    "repetitive": "Repeats the same words",
    "jumbled": "Reads as loose keywords, not as sentences",
}
_BEFORE_FEATURES = {
    "safety": "Reports a possible safety problem",
    "not-used-yet": "Written before the product was used",
    "chatbot-wording": "Contains a chatbot's wording",
    "other-product": "Seems to be about another product",
    "generic": "Could be said of any product",
}
_AFTER_FEATURES = {
    "no-details": "No product details",
    "unlisted": "Gives specific details",
    "digresses": "Says little about the product itself",
    **{period: f"Describes {period} of use" for period in PERIODS},
    "balanced": "Gives both good and bad points",
    "compares": "Compares it with other products",
    "measures": "Gives measurements",
}


def flags_of(traits: Collection[str]) -> list[str]:
    return _worded(_FLAG_OF_TRAIT, traits)


def reasons_for(traits: Collection[str], features: Sequence[CoveredFeature]) -> list[str]:
    sinking, before = _worded(_SINKING, traits)[:1], _worded(_BEFORE_FEATURES, traits)
    if sinking:
        return [*before[:1], *sinking] if "safety" in traits else sinking
    return [*before, *([_covers(features)] if features else []), *_worded(_AFTER_FEATURES, traits)][:_MOST_REASONS]


def _worded(wording: Mapping[str, str], traits: Collection[str]) -> list[str]:
    return list(dict.fromkeys(words for trait, words in wording.items() if trait in traits))


def _covers(features: Sequence[CoveredFeature]) -> str:
    if len(features) == 1:
        return f"Mentions {features[0].name}"
    if len(features) == 2:
        return f"Covers {features[0].name} and {features[1].name}"
    if len(features) == 3:
        return f"Covers {features[0].name}, {features[1].name} and {features[2].name}"
    return f"Covers {features[0].name}, {features[1].name}, {features[2].name} and {len(features) - 3} more"
