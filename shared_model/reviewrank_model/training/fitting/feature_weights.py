"""Learns the weights of the dictionaries' features from how often reviewers discuss each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from ...arrays import Ints
from ...dictionaries import Dictionary, Library, load_library
from ...reading.record import Record
from ...schema import Product
from ...text.tokens import tokenise_reviews
from ..data.token_batches import token_batches

PER_PRODUCT = 100  # So that one best-seller does not speak for its whole kind.
REVIEWS_NEEDED = 300
_PRODUCTS_AT_ONCE = 200


def learn_weights(kinds: Mapping[Dictionary, Sequence[Record]]) -> dict[str, dict[str, int]]:
    """Each feature's weight by dictionary, for the dictionaries that have enough reviews."""
    counted = {kind: [review for page in by_product(reviews) for review in page] for kind, reviews in kinds.items()}
    return {
        dictionary.name: _ranks(dictionary, reviews_per_feature(dictionary, reviews))
        for dictionary, reviews in sorted(counted.items(), key=lambda item: item[0].name)
        if len(reviews) >= REVIEWS_NEEDED
    }


def by_kind(reviews: Sequence[Record]) -> dict[Dictionary, list[Record]]:
    """Every review, under its product's shipped dictionary."""
    return by_dictionary(reviews, load_library(None, {}), most=len(reviews))


def by_product(reviews: Iterable[Record], most: int = PER_PRODUCT) -> list[list[Record]]:
    """Each product's first reviews."""
    products: dict[str | None, list[Record]] = defaultdict(list)
    for review in reviews:
        group = products[review.product_id or review.product_title]
        if len(group) < most:
            group.append(review)
    return list(products.values())


def by_dictionary(
    reviews: Iterable[Record], library: Library, most: int = PER_PRODUCT
) -> dict[Dictionary, list[Record]]:
    """The reviews of the products that each dictionary would be chosen for."""
    products = by_product(reviews, most)
    chosen: dict[Dictionary, list[Record]] = defaultdict(list)
    for start in range(0, len(products), _PRODUCTS_AT_ONCE):
        pages = products[start : start + _PRODUCTS_AT_ONCE]
        shown = [page[:PER_PRODUCT] for page in pages]
        dictionaries = library.choose_each(
            [Product(page[0].product_title, [page[0].category or ""]) for page in pages],
            tokenise_reviews(review for page in shown for review in page),
            np.array([len(page) for page in shown]),
        )
        for dictionary, page in zip(dictionaries, pages, strict=True):
            chosen[dictionary] += page
    return chosen


def reviews_per_feature(dictionary: Dictionary, reviews: Sequence[Record]) -> Ints:
    """How many of the reviews mention each feature."""
    counts = np.zeros(len(dictionary.features), np.intp)
    for tokens in token_batches(reviews):
        mentions = dictionary.find(tokens)
        found = np.zeros((tokens.documents, len(counts)), bool)
        found[tokens.document[mentions.first], mentions.label] = True
        counts += found.sum(axis=0)
    return counts


def _ranks(dictionary: Dictionary, counts: Ints) -> dict[str, int]:
    """1 for the feature that is discussed least. Ties keep the dictionary's own order."""
    order = np.lexsort((np.array([feature.weight for feature in dictionary.features]), counts))
    return {dictionary.features[place].name: weight for weight, place in enumerate(order.tolist(), 1)}
