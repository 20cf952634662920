"""Whether a new model is no worse than the current one, on products that it has not learned from."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from ...arrays import Floats
from ...reading.record import Record
from ...storage.model_file import Model
from ..data.corpus import KINDS_NEEDED
from ..data.votes import Pairs, share_pairs, upvote_pairs
from ..fitting.feature_weights import by_kind
from ..metrics.page_scores import score_pages
from ..metrics.pair_accuracy import MIN_PRODUCTS, Estimate, difference, estimate, pair_accuracy
from .drift import Drift, measure_drift

Verdict = Literal["no worse", "worse", "cannot tell"]

_MARGIN = 0.03  # A model that is level or ahead passes when its interval rules out a loss of accuracy this large.
_KIND_SLACK = 0.01  # Among many kinds, one would otherwise fall just behind by chance.
# The sentence model must read every review that is compared, and more than these would hardly narrow the interval.
_MOST_REVIEWS, _MOST_OF_A_PRODUCT = 4_000, 30


class AccuracyChange(NamedTuple):
    """The share of pairs of reviews that each model orders as the votes do."""

    products: int
    current: float
    lead: Estimate  # Of the new model.


@dataclass(frozen=True)
class Comparison:
    products: int  # Held out, and with reviews that votes tell apart.
    overall: AccuracyChange | None
    kinds: dict[str, AccuracyChange]  # By dictionary, where there are products enough.
    drift: Drift | None  # None when the held-out products are varied enough to speak for all.
    current_saw_held_out: bool  # The current model has learned from held-out reviews.

    def judge(self) -> tuple[Verdict, str]:
        """The verdict and its reason."""
        if self.overall is None:
            return "cannot tell", (
                f"{self.products} held-out products have votes to compare, and {MIN_PRODUCTS} are needed"
            )
        lead = self.overall.lead
        behind = [kind for kind, change in self.kinds.items() if change.lead.high < -_KIND_SLACK]
        level = lead.value >= 0 and lead.low > -_MARGIN
        if self.current_saw_held_out and (behind or not level):
            return "cannot tell", "the current model has learned from the held-out reviews, which flatters it"
        if lead.high < 0:
            return "worse", "it orders the reviews of held-out products less well"
        if behind:
            return "worse", f"it orders reviews less well for: {', '.join(behind)}"
        if self.drift and self.drift.too_far:
            kinds = ", ".join(self.drift.kinds)
            return "cannot tell", f"it changes the ranking of products that this data cannot check ({kinds})"
        if not level:
            return "cannot tell", "the held-out products leave room for it to be worse"
        return "no worse", "it orders the reviews of held-out products at least as well"


def compare(new: Model, current: Model, held_out: Sequence[Record]) -> Comparison:
    reviews = paired_reviews(held_out)
    scores = score_pages([new, current], reviews)[:, :, 0]
    scores = np.nan_to_num(scores, nan=-1)  # As on a page, a review that a model cannot score comes last.
    pairs = _vote_pairs(reviews)
    kinds = by_kind(reviews)
    kind_of = {review.product_id: kind.name for kind, members in kinds.items() for review in members}
    pair_kinds = np.array([kind_of[review.product_id] for review in reviews])[pairs.better]
    changes = {
        kind: change
        for kind in sorted(set(kind_of.values()))
        if (change := _accuracy_change(scores, Pairs(*(column[pair_kinds == kind] for column in pairs))))
    }
    return Comparison(
        products=len(kind_of),
        overall=_accuracy_change(scores, pairs),
        kinds=changes,
        drift=measure_drift(new, current, changes) if len(changes) < KINDS_NEEDED else None,
        current_saw_held_out=current.has_seen(review.text for review in held_out),
    )


def paired_reviews(records: Sequence[Record]) -> list[Record]:
    """A bounded sample of the reviews that votes put above or below another of the same product and stars."""
    pairs = _vote_pairs(records)
    order = np.random.default_rng(0).permutation(len(pairs.product))
    products: defaultdict[int, set[int]] = defaultdict(set)
    room = _MOST_REVIEWS
    for pair in order[np.argsort(pairs.product[order], kind="stable")]:
        chosen = products[pairs.product[pair]]
        if len(chosen) < _MOST_OF_A_PRODUCT and room > 0:
            new = {int(pairs.better[pair]), int(pairs.worse[pair])} - chosen
            chosen |= new
            room -= len(new)
    return [records[place] for place in sorted(set().union(*products.values()))]


def _vote_pairs(records: Sequence[Record]) -> Pairs:
    return Pairs(*map(np.concatenate, zip(share_pairs(records), upvote_pairs(records), strict=True)))


def _accuracy_change(scores: Floats, pairs: Pairs) -> AccuracyChange | None:
    new, current = (pair_accuracy(each, pairs) for each in scores)
    lead = estimate(difference(new, current))
    return lead and AccuracyChange(current.products, float(current.part.sum() / current.whole.sum()), lead)
