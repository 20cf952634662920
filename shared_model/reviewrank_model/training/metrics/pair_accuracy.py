"""How often a scoring puts the better of two reviews first, and how sure that figure is."""

from typing import NamedTuple

import numpy as np

from ...arrays import Floats
from ..data.votes import Pairs

MOST_PAIRS = 20  # The most that one product's pairs count for, so that no bestseller decides the figure.
MIN_PRODUCTS = 10  # Resampling fewer gives intervals that are far too narrow.
CHANCE = 0.5  # The accuracy of a random order.
CONFIDENCE = 0.95
_RESAMPLES = 2000


class ByProduct(NamedTuple):
    """A figure that is `part.sum() / whole.sum()`, kept by product so that products can be resampled."""

    part: Floats
    whole: Floats

    @property
    def products(self) -> int:
        return len(self.whole)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def pair_accuracy(scores: Floats, pairs: Pairs) -> ByProduct:
    """The share of pairs in which the better review scores higher. A tie counts as half."""
    right = (np.sign(scores[pairs.better] - scores[pairs.worse]) + 1) / 2
    counts = np.bincount(pairs.product)
    paired = counts > 0
    weights = np.minimum(counts[paired], MOST_PAIRS).astype(np.float64)
    return ByProduct(np.bincount(pairs.product, right)[paired] / counts[paired] * weights, weights)


def difference(first: ByProduct, second: ByProduct) -> ByProduct:
    """The lead of one scoring over another on the same products. Its interval is tighter than either's own."""
    return ByProduct(first.part - second.part, first.whole)


def estimate(figure: ByProduct) -> Estimate | None:
    """The figure with a seeded bootstrap interval over products, or None when there are too few to tell."""
    if np.count_nonzero(figure.whole) < MIN_PRODUCTS:
        return None
    random = np.random.default_rng(0)
    draws = (random.integers(figure.products, size=figure.products) for _ in range(_RESAMPLES))
    parts, wholes = np.transpose([(figure.part[drawn].sum(), figure.whole[drawn].sum()) for drawn in draws])
    low, high = np.quantile(parts[wholes > 0] / wholes[wholes > 0], [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    return Estimate(float(figure.part.sum() / figure.whole.sum()), float(low), float(high))
