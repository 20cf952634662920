"""What the shop's votes say about reviews: which are helpful, and which of two is the better."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ...arrays import Bools, Floats, Ints
from ...reading.record import Record

MIN_VOTES = 5  # Zhang & Tran, section 4.2
HELPFUL_ABOVE = 0.6  # Zhang & Tran, section 3.1
CLEAR_GAP = 0.2  # Helpful shares that differ by less are taken as level.
SIMILAR_AGE_DAYS = 90
_BLOCK = 300  # A product's reviews are paired in blocks of this many, which keeps the work linear.


class Pairs(NamedTuple):
    """Pairs of reviews of one product, as places in the list of records."""

    better: Ints
    worse: Ints
    product: Ints  # A number per product.


def is_voted(record: Record) -> bool:
    """Whether the review has enough votes, for and against, for its helpful share to be trusted."""
    return record.helpful_votes is not None and (record.total_votes or 0) >= MIN_VOTES


def has_upvotes_only(record: Record) -> bool:
    return record.helpful_votes is not None and record.total_votes is None


def helpful_shares(records: Sequence[Record]) -> Floats:
    """Equation 2, for records that have total votes."""
    return np.array([min((r.helpful_votes or 0) / (r.total_votes or 1), 1) for r in records], np.float64)


def product_numbers(records: Sequence[Record]) -> Ints:
    """Equal for reviews of one product. Reviews that name no product count as one product per source."""
    return numbered(r.product_id or r.product_title or (r.source,) for r in records)


def numbered(keys: Iterable[Hashable]) -> Ints:
    """A number from 0 up for each key, equal for equal keys."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)


def share_pairs(records: Sequence[Record], same_stars: bool = True) -> Pairs:
    """Two voted reviews of one product whose helpful shares clearly differ."""
    shares = helpful_shares(records)
    pairs = _pairs_within_products(records, [is_voted(r) for r in records], same_stars)
    return _only(pairs, shares[pairs.better] - shares[pairs.worse] >= CLEAR_GAP)


def upvote_pairs(records: Sequence[Record], same_stars: bool = True) -> Pairs:
    """Two reviews of one product and of similar age, of which one has clearly more up-votes.

    Up-votes pile up with a product's traffic and a review's age, so only such pairs say anything about the text.
    Undated reviews count as being of one age.
    """
    votes = np.array([r.helpful_votes or 0 for r in records], np.int64)
    days = np.array([r.day or 0 for r in records], np.int64)
    pairs = _pairs_within_products(records, [has_upvotes_only(r) for r in records], same_stars)
    similar = np.abs(days[pairs.better] - days[pairs.worse]) <= SIMILAR_AGE_DAYS
    return _only(pairs, similar & (votes[pairs.better] >= 2 * votes[pairs.worse] + 2))


def _pairs_within_products(records: Sequence[Record], usable: list[bool], same_stars: bool) -> Pairs:
    """Ordered pairs of usable reviews of one product, of which the first has a helpful vote."""
    products = product_numbers(records)
    groups: defaultdict[tuple[int, float | None], list[int]] = defaultdict(list)
    for place in sorted(np.flatnonzero(usable).tolist(), key=lambda place: records[place].day or 0):
        groups[products[place], records[place].rating if same_stars else None].append(place)
    blocks = [np.empty((2, 0), np.int32)]
    for group in groups.values():
        for start in range(0, len(group) - 1, _BLOCK):
            block = np.array(group[start : start + _BLOCK], np.int32)
            liked = block[[bool(records[place].helpful_votes) for place in block]]
            blocks.append(np.stack([np.repeat(liked, len(block)), np.tile(block, len(liked))]))
    better, worse = np.concatenate(blocks, axis=1)
    return Pairs(better, worse, products.astype(np.int32)[better])


def _only(pairs: Pairs, kept: Bools) -> Pairs:
    return Pairs(*(column[kept] for column in pairs))
