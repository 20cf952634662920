"""Groups reviews by product, and products into folds."""

from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.model_selection import GroupKFold

from ...arrays import Ints
from ...reading.record import Record
from ..data.votes import product_numbers

FOLDS = 5


def places_by_product(records: Sequence[Record]) -> list[Ints]:
    products = product_numbers(records)
    order = np.argsort(products, kind="stable")
    return [*np.split(order, np.unique(products[order], return_index=True)[1])[1:]]


def product_folds(records: Sequence[Record]) -> Iterator[tuple[list[Record], list[Record], Ints]]:
    """For each fold: the reviews to learn from, those to score, and the places of the latter."""
    for learned, scored in GroupKFold(FOLDS).split(records, groups=product_numbers(records)):
        yield pick(records, learned), pick(records, scored), scored


def pick(records: Sequence[Record], places: Ints) -> list[Record]:
    return [records[place] for place in places.tolist()]
