"""InfoRank (Bhatia et al.): how much of a product's dictionary a review covers.

As printed, w/L can exceed 1 and leave equation 3 undefined. Here L is the sum of the dictionary's weights, plus, for
a long review, the number of repeated mentions. Logarithms are base 10.
"""

import numpy as np

from ..arrays import Floats, Ints
from ..schema import Category

CATEGORIES: tuple[Category, ...] = ("poor", "average", "informative")
_CATEGORY_FLOORS = (35, 50)


def information(mentions: Ints, weights: Ints, sentences: Ints) -> Floats:
    """Equation 4, from how often each review (row) mentions each feature (column) and its number of sentences."""
    found = mentions > 0
    features, covered = len(weights), found.sum(axis=1)
    divisor = np.where(covered < features / 2, 10, 1)[:, None]  # Equation 2 for a short review, else equation 1.
    repeats = np.where(sentences >= 2 * features, mentions.sum(axis=1) - covered, 0)[:, None]
    entropy = (_entropies(weights / (weights.sum() + repeats), divisor) * found).sum(axis=1)
    percentage: Floats = 100 * entropy / _entropies(weights / weights.sum(), divisor).sum(axis=1)
    return percentage


def categories(percentages: Floats) -> Ints:
    """Places in CATEGORIES, by the paper's table I."""
    return np.searchsorted(_CATEGORY_FLOORS, percentages, side="right")


def review_polarity(feature_signs: Ints, weights: Ints) -> Ints:
    """The sign of the sum of a review's feature weights, each signed by what the review says of that feature."""
    signs: Ints = np.sign(feature_signs @ weights)
    return signs


def _entropies(shares: Floats, divisor: Ints) -> Floats:
    """Each feature's term of equation 3."""
    scores = -shares * np.log10(shares / divisor)
    entropies: Floats = -scores * np.log10(scores)
    return entropies
