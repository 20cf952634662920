"""Whether a scoring buries criticism."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..reading.record import Record
from ..training.metrics.pair_accuracy import ByProduct
from ..training.metrics.products import places_by_product

TOP = 5
LEAST_RATED = 20  # With fewer, the top five are too much of the whole.
CRITICAL_UP_TO = 2  # stars


def critical_share(scores: Floats, records: Sequence[Record]) -> ByProduct:
    """The share of critical reviews in each product's top five, over their share of all its rated reviews."""
    stars = np.array([record.rating for record in records], np.float64)
    critical = stars <= CRITICAL_UP_TO
    rated = (places[~np.isnan(stars[places])] for places in places_by_product(records))
    ranked = [places[np.argsort(-scores[places], kind="stable")] for places in rated if len(places) >= LEAST_RATED]
    return ByProduct(
        np.array([critical[places[:TOP]].mean() for places in ranked]),
        np.array([critical[places].mean() for places in ranked]),
    )
