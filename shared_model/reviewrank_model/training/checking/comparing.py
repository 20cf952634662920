"""Whether a new model is no worse than the current one, on the check set and on held-out products."""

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
from ..metrics.pair_accuracy import CHANCE, MIN_PRODUCTS, Estimate, difference, estimate, pair_accuracy
from .check_set import Check, run_checks
from .drift import Drift, measure_drift

Verdict = Literal["no worse", "worse", "no better than chance", "cannot tell"]

_MARGIN = 0.03  # A model that is level or ahead passes when its interval rules out a loss of accuracy this large.
_KIND_SLACK = 0.01  # Among many kinds, one would otherwise fall just behind by chance.
# The sentence model must read every review that is compared, and more than these would hardly narrow the interval.
_MOST_REVIEWS, _MOST_OF_A_PRODUCT = 4_000, 30
_EXCHANGED = "Check that the helpful and unhelpful votes are not exchanged, and that the right columns are read"


class AccuracyChange(NamedTuple):
    """The share of pairs of reviews that each model orders as the votes do."""

    products: int
    current: float
    new: Estimate
    lead: Estimate  # Of the new model.


@dataclass(frozen=True)
class Comparison:
    checks: list[Check]
    products: int  # Held out, and with reviews that votes tell apart.
    overall: AccuracyChange | None
    votes: dict[str, AccuracyChange]  # By the type of vote, where there are products enough.
    kinds: dict[str, AccuracyChange]  # By dictionary, where there are products enough.
    drift: Drift | None  # None when the held-out products are varied enough to speak for all.
    current_saw_held_out: bool  # The current model has learned from held-out reviews.

    def judge(self) -> tuple[Verdict, str]:
        """The verdict and its reason."""
        return self._by_check_set() or self._by_chance() or self._by_held_out()

    def _by_check_set(self) -> tuple[Verdict, str] | None:
        if worse := [check for check in self.checks if check.worse]:
            hint = f". {_EXCHANGED}" if any(check.new.high < CHANCE for check in worse) else ""
            return "worse", f"it orders the check set less well, in: {_measures(worse)}{hint}"
        if weak := [check for check in self.checks if check.no_better_than_chance]:
            return "no better than chance", (
                f"it cannot order the check set, in: {_measures(weak)}. The current model is as weak, so run "
                "`reviewrank model use shipped` first"
            )
        return None

    def _by_chance(self) -> tuple[Verdict, str] | None:
        """Two models are level on votes that mean nothing. Sound votes of one type could hide the other's fault."""
        for name, change in self.votes.items():
            if change.new.high < CHANCE:
                return "no better than chance", f"it orders held-out reviews against their {name}. {_EXCHANGED}"
        if self.overall and self.overall.new.low <= CHANCE:
            return "no better than chance", (
                "a random order could match the held-out votes as well. Either they are too few, or they do not "
                "follow the reviews' text"
            )
        return None

    def _by_held_out(self) -> tuple[Verdict, str]:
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
    types = {"helpful shares": share_pairs(reviews), "up-votes": upvote_pairs(reviews)}
    pairs = _joined(*types.values())
    kinds = by_kind(reviews)
    kind_of = {review.product_id: kind.name for kind, members in kinds.items() for review in members}
    pair_kinds = np.array([kind_of[review.product_id] for review in reviews])[pairs.better]
    changes = {
        kind: change
        for kind in sorted(set(kind_of.values()))
        if (change := _accuracy_change(scores, Pairs(*(column[pair_kinds == kind] for column in pairs))))
    }
    return Comparison(
        checks=run_checks(new, current),
        products=len(kind_of),
        overall=_accuracy_change(scores, pairs),
        votes={name: change for name, own in types.items() if (change := _accuracy_change(scores, own))},
        kinds=changes,
        drift=measure_drift(new, current, changes) if len(changes) < KINDS_NEEDED else None,
        current_saw_held_out=current.has_seen(review.text for review in held_out),
    )


def paired_reviews(records: Sequence[Record]) -> list[Record]:
    """A bounded sample of the reviews that votes put above or below another of the same product and stars."""
    pairs = _joined(share_pairs(records), upvote_pairs(records))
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


def _joined(*parts: Pairs) -> Pairs:
    return Pairs(*map(np.concatenate, zip(*parts, strict=True)))


def _measures(checks: Sequence[Check]) -> str:
    return ", ".join(check.measure.lower() for check in checks)


def _accuracy_change(scores: Floats, pairs: Pairs) -> AccuracyChange | None:
    new, current = (pair_accuracy(each, pairs) for each in scores)
    accuracy, lead = estimate(new), estimate(difference(new, current))
    return accuracy and lead and AccuracyChange(current.products, accuracy.value - lead.value, accuracy, lead)
