"""Words each review's flags, and up to three short, true reasons for its place."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..arrays import Bools
from ..schema import CoveredFeature
from .cues import PERIODS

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

# By trait, in order of precedence. A review that sinks is given that reason alone.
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
}
_AFTER_FEATURES = {
    "empty": "No product details",
    "unlisted": "Names none of the usual features",
    "digresses": "Says little about the product itself",
    **{period: f"Describes {period} of use" for period in PERIODS[1:]},
    "balanced": "Gives both good and bad points",
    "compares": "Compares it with other products",
    "measures": "Gives measurements",
}
_TRAITS = list(_FLAG_OF_TRAIT | _SINKING | _BEFORE_FEATURES | _AFTER_FEATURES)


class _Wording(NamedTuple):
    flags: tuple[str, ...]
    before: tuple[str, ...]
    after: tuple[str, ...]
    sinks: bool


def explain(
    traits: Mapping[str, Bools], features: Sequence[Sequence[CoveredFeature]]
) -> tuple[list[list[str]], list[list[str]]]:
    """Each review's reasons, and each one's flags."""
    codes = (1 << np.arange(len(_TRAITS))) @ np.array([traits[name] for name in _TRAITS])
    wordings = list(map(_wording, codes.tolist()))
    reasons = [
        [*before, _covers(covered), *after][:_MOST_REASONS] if covered and not sinks else [*before, *after]
        for (_, before, after, sinks), covered in zip(wordings, features, strict=True)
    ]
    return reasons, [list(wording.flags) for wording in wordings]


@lru_cache(maxsize=1024)
def _wording(code: int) -> _Wording:
    """A page has few distinct sets of traits, so each is worded once. `code` has a bit per trait."""
    traits = {name for bit, name in enumerate(_TRAITS) if code >> bit & 1}
    flags, sinking, before, after = (
        tuple(dict.fromkeys(words for trait, words in table.items() if trait in traits))
        for table in (_FLAG_OF_TRAIT, _SINKING, _BEFORE_FEATURES, _AFTER_FEATURES)
    )
    if sinking:
        return _Wording(flags, sinking[:1], (), sinks=True)
    return _Wording(flags, before, after[: _MOST_REASONS - len(before)], sinks=False)


def _covers(features: Sequence[CoveredFeature]) -> str:
    if len(features) == 1:
        return f"Mentions {features[0].name}"
    if len(features) == 2:
        return f"Covers {features[0].name} and {features[1].name}"
    if len(features) == 3:
        return f"Covers {features[0].name}, {features[1].name} and {features[2].name}"
    return f"Covers {features[0].name}, {features[1].name}, {features[2].name} and {len(features) - 3} more"
