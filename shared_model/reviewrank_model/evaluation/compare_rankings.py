"""Compares rankings within products."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..reading.record import Record
from ..training.data.votes import share_pairs, upvote_pairs
from ..training.metrics.pair_accuracy import Estimate, difference, estimate, pair_accuracy
from .critical import critical_share

SAME_STAR, UPVOTE, CRITICAL = "Same-star pairs", "Up-vote pairs", "Critical in top 5"


class Measure(NamedTuple):
    name: str
    products: int
    pairs: int | None
    estimates: dict[str, Estimate]  # By ranking.
    leads: dict[str, Estimate]  # Of the first ranking over each other one, for a measure of pairs.


def compare(rankings: dict[str, Floats], records: Sequence[Record]) -> list[Measure]:
    """The measures that enough products allow."""
    first, *others = rankings
    measures = []
    for name, pairs in ((SAME_STAR, share_pairs(records)), (UPVOTE, upvote_pairs(records))):
        figures = {ranking: pair_accuracy(scores, pairs) for ranking, scores in rankings.items()}
        leads = {other: lead for other in others if (lead := estimate(difference(figures[first], figures[other])))}
        estimates = {ranking: found for ranking, figure in figures.items() if (found := estimate(figure))}
        measures.append(Measure(name, figures[first].products, len(pairs.better), estimates, leads))
    figures = {ranking: critical_share(scores, records) for ranking, scores in rankings.items()}
    estimates = {ranking: found for ranking, figure in figures.items() if (found := estimate(figure))}
    measures.append(Measure(CRITICAL, figures[first].products, None, estimates, {}))
    return [measure for measure in measures if measure.estimates]


def is_measurable(records: Sequence[Record]) -> bool:
    """Tells, before any model is run, whether `compare` would have anything to say."""
    return bool(compare({"": np.zeros(len(records))}, records))
