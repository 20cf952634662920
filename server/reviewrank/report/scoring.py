"""Analyses products one after another here, or side by side on a Dask cluster."""

import pickle
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from reviewrank_model.analysis import Analyser
from reviewrank_model.schema import RankReply, RankRequest, Review
from reviewrank_model.training.streaming.workers import Workers

from ..engine import Engine
from .spool import Product

_TASK_CHARACTERS = 200_000  # Some seconds of work, beside which sending the model with each task costs little.
_REVIEW_CHARACTERS = 100  # What a review costs besides its text.

Scored = Iterator[tuple[Product, RankReply]]


def review_id(row: int) -> str:
    """Of equal copies the lowest id is the original, and padding makes that the first row."""
    return f"{row:012}"


def score_here(
    products: Iterable[Product], dictionary: str | None, analyser: Analyser, on_reviews: Callable[[int], None]
) -> Scored:
    """`on_reviews` is told how many of the current product's reviews are done."""
    for product in products:
        yield product, analyser.rank(_request(product, dictionary), on_reviews)


def score_on_cluster(products: Iterable[Product], dictionary: str | None, packed: bytes, workers: Workers) -> Scored:
    tasks = ((group, [_request(product, dictionary) for product in group]) for group in _in_groups(products))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")  # Its advice is to read the files on the workers.
        for group, replies in workers.map(partial(_rank_all, packed), tasks):
            yield from zip(group, replies, strict=True)


def pack(engine: Engine, polarity: str) -> bytes:
    """This computer's model and dictionaries, for workers whose data folders may hold others."""
    return pickle.dumps((engine.model, engine.library, polarity))


def _rank_all(packed: bytes, requests: list[RankRequest]) -> list[RankReply]:
    return list(map(_unpack(packed).rank, requests))


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Analyser:
    return Analyser(*pickle.loads(packed))


def _request(product: Product, dictionary: str | None) -> RankRequest:
    reviews = [
        Review(review_id(row), record.text, record.title, record.rating)
        for row, record in product.records.items()
        if record.text.strip() or (record.title or "").strip()
    ]
    return product.request(reviews, dictionary)


def _in_groups(products: Iterable[Product]) -> Iterator[list[Product]]:
    group, size = [], 0
    for product in products:
        group.append(product)
        size += sum(len(record.text) + _REVIEW_CHARACTERS for record in product.records.values())
        if size >= _TASK_CHARACTERS:
            yield group
            group, size = [], 0
    if group:
        yield group
