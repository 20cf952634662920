"""InfoRank (Bhatia et al.): how much of a product's dictionary a review covers.

As printed, w/L can exceed 1 and leave equation 3 undefined. Here L is the sum of the dictionary's weights, plus, for
a long review, the number of repeated mentions. Logarithms are base 10.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

from ..schema import Category

_INFORMATIVE_FROM, _AVERAGE_FROM = 50, 35


def information(mentions: Sequence[int], weights: Sequence[int], sentences: int) -> float:
    """Equation 4, from how often a review mentions each feature and its number of sentences."""
    found = tuple(compress(weights, mentions))
    divisor = 10 if len(found) < len(weights) / 2 else 1  # Equation 2 for a short review, else equation 1.
    repeats = sum(mentions) - len(found) if sentences >= 2 * len(weights) else 0
    return 100 * _entropy(found, sum(weights) + repeats, divisor) / _entropy(tuple(weights), sum(weights), divisor)


def category(percentage: float) -> Category:
    """The paper's table I."""
    return "informative" if percentage >= _INFORMATIVE_FROM else "average" if percentage >= _AVERAGE_FROM else "poor"


def review_polarity(feature_signs: Sequence[int], weights: Sequence[int]) -> int:
    """The sum of a review's feature weights, each signed by what the review says of that feature."""
    return sum(sign * weight for sign, weight in zip(feature_signs, weights, strict=True))


@lru_cache(1024)
def _entropy(weights: tuple[int, ...], length: int, divisor: int) -> float:
    """Equation 3."""
    scores = (-weight / length * math.log10(weight / (divisor * length)) for weight in weights)
    return -sum(score * math.log10(score) for score in scores) + 0.0
