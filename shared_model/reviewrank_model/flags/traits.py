"""The yes-or-no facts about each review, which move its score and give its flags and reasons."""

from collections.abc import Mapping

import numpy as np

from ..arrays import Bools, Floats
from ..scoring.coverage import Coverage
from ..scoring.evidence import Evidence
from ..text.word_classes import CONTRAST
from .cues import PERIODS, find_cues
from .notices import find_notices
from .other_product import about_another_product

_SAFETY_LIFT = 0.7  # The share of the way to 100 that a safety report is moved.
_SHARE_KEPT = {"not-used-yet": 0.5, "chatbot-wording": 0.6, "other-product": 0.5, "jumbled": 0.02, "repetitive": 0.02}
DUPLICATE_KEEPS = 0.02
_SAYS_SOMETHING = 20  # words


def find_traits(evidence: Evidence, coverage: Coverage, title: str | None, story: bool) -> dict[str, Bools]:
    """Every trait but "duplicate", which depends on the scores. Reviews of a `story` may retell its events."""
    tokens, attention = evidence.batch.tokens, evidence.attention
    traits = {}
    for notice, documents in find_notices(tokens, story=story).items():
        traits[notice] = np.zeros(tokens.documents, np.bool_)
        traits[notice][documents] = True
    cues = find_cues(tokens)
    no_details = ~coverage.mentions.any(axis=1) & ~traits["safety"]
    return traits | {
        "no-details": no_details,
        # A dictionary lists the usual features, not all, so a review that goes on about the product is not empty.
        "empty": no_details & (attention.words < _SAYS_SOMETHING),
        "unlisted": no_details & (attention.words >= _SAYS_SOMETHING),
        "other-product": about_another_product(evidence.batch, None if story else title),
        "jumbled": evidence.stuffing.jumbled,
        "repetitive": evidence.stuffing.repetitive,
        "digresses": (attention.digression > 0.8) & (tokens.lengths >= 80) & (coverage.mentions.sum(axis=1) < 3),
        "balanced": coverage.balanced & (tokens.per_document(evidence.batch.classes & CONTRAST > 0) > 0),
        "compares": cues.compares,
        "measures": cues.measures & (not story),
        **{period: cues.period == place for place, period in enumerate(PERIODS) if period},
    }


def adjust(scores: Floats, traits: Mapping[str, Bools]) -> Floats:
    """Votes are too rare on these reviews to teach their place, so it is set by rule."""
    scores = scores + _SAFETY_LIFT * (100 - scores) * traits["safety"]
    for trait, share in _SHARE_KEPT.items():
        scores[traits[trait]] *= share
    return scores
