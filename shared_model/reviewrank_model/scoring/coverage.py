"""Lists the features that each review covers and what it says of them, and counts them over the page."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints, run_starts
from ..dictionaries import Dictionary
from ..schema import CoveredFeature, FeatureSummary, Polarity
from .evidence import Evidence

POLARITY_OF_SIGN: tuple[Polarity, ...] = ("neutral", "positive", "negative")  # -1 reads the last.
_CLEAR = 1.5  # log-odds


class Coverage(NamedTuple):
    mentions: Ints  # A row per review and a column per feature, as is the next.
    signs: Ints
    balanced: Bools  # Per review: it clearly praises one feature and clearly faults another.


def cover(evidence: Evidence, opinions: Floats) -> Coverage:
    """`opinions` has a value per mention. A feature's polarity in a review is the sign of their sum."""
    mentions = evidence.count(evidence.cell)
    sums = np.bincount(evidence.cell, opinions, mentions.size).reshape(mentions.shape)
    balanced = np.minimum(sums.max(axis=1), -sums.min(axis=1)) >= _CLEAR
    return Coverage(mentions, np.sign(sums).astype(np.intp), balanced)


def list_features(evidence: Evidence, dictionary: Dictionary, coverage: Coverage) -> list[list[CoveredFeature]]:
    """For each review, its features with the most mentioned first, then the heaviest."""
    reviews, features = evidence.shape
    mentions = evidence.mentions
    document = evidence.cell // features
    prominence = coverage.mentions.take(evidence.cell) * (features + 1) + evidence.feature_weights[mentions.label]
    order = np.argsort((document << 40) - prominence, kind="stable")
    cell = evidence.cell[order]
    starts = run_starts(cell)

    quotes = evidence.batch.tokens.quote(mentions.first[order], mentions.stop[order])
    edges = [*starts.tolist(), len(quotes)]
    terms = [[quotes[a]] if b - a == 1 else list(dict.fromkeys(quotes[a:b])) for a, b in pairwise(edges)]
    names = np.array([feature.name for feature in dictionary.features], object)[cell[starts] % features]
    polarities = np.array(POLARITY_OF_SIGN, object)[coverage.signs.take(cell[starts])]
    covered = list(map(CoveredFeature, names.tolist(), polarities.tolist(), terms))
    bounds = np.searchsorted(document[order[starts]], np.arange(reviews + 1))
    return [covered[a:b] for a, b in pairwise(bounds.tolist())]


def summarise(dictionary: Dictionary, coverage: Coverage, counted: Bools) -> list[FeatureSummary]:
    """The features that the `counted` reviews discuss, the most discussed first."""
    signs = coverage.signs[counted]
    counts = [table.sum(axis=0).tolist() for table in (coverage.mentions[counted] > 0, signs > 0, signs < 0)]
    heaviest_first = sorted(zip(dictionary.features, *counts, strict=True), key=lambda row: (-row[1], -row[0].weight))
    return [FeatureSummary(feature.name, *row) for feature, *row in heaviest_first if row[0]]
