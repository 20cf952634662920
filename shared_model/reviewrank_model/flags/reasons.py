"""Words each review's flags, and up to three short, true reasons for its place."""

from collections.abc import Collection, Sequence

from ..schema import CoveredFeature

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
    "other-product": "other-product",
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
    "years": "Describes a year or more of use",
    "months": "Describes months of use",
    "weeks": "Describes weeks of use",
    "balanced": "Gives both good and bad points",
    "compares": "Compares it with other products",
    "measures": "Gives measurements",
}


def flags_of(traits: Collection[str]) -> list[str]:
    return list(dict.fromkeys(flag for trait, flag in _FLAG_OF_TRAIT.items() if trait in traits))


def reasons_for(traits: Collection[str], features: Sequence[CoveredFeature]) -> dict[str, str]:
    """The wording of each, by its code."""
    sinking, before, after = (
        [(trait, words) for trait, words in wording.items() if trait in traits]
        for wording in (_SINKING, _BEFORE_FEATURES, _AFTER_FEATURES)
    )
    if sinking:
        return dict([before[0], sinking[0]] if "safety" in traits else sinking[:1])
    return dict([*before, *([("features", _covers(features))] if features else []), *after][:_MOST_REASONS])


def _covers(features: Sequence[CoveredFeature]) -> str:
    if len(features) == 1:
        return f"Mentions {features[0].name}"
    if len(features) == 2:
        return f"Covers {features[0].name} and {features[1].name}"
    if len(features) == 3:
        return f"Covers {features[0].name}, {features[1].name} and {features[2].name}"
    return f"Covers {features[0].name}, {features[1].name}, {features[2].name} and {len(features) - 3} more"
