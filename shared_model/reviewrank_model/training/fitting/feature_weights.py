"""Learns the weights of the dictionaries' features from how often reviewers discuss each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from ...arrays import Ints
from ...dictionaries import Dictionary, Library, load_library
from ...reading.record import Record
from ...schema import Product
from ...text.words import review_words
from .english import WordsOf

PER_PRODUCT = 100  # So that one best-seller does not speak for its whole kind.
REVIEWS_NEEDED = 300
_MOST_COUNTED = 4_000  # Reviews of one kind. More would not change the order.
_READ_TO_CHOOSE = 20  # Of a product's reviews.


def learn_weights(
    kinds: Mapping[Dictionary, Sequence[Record]], words_of: WordsOf = review_words
) -> dict[str, dict[str, int]]:
    """Each feature's weight by dictionary, for the dictionaries that have enough reviews."""
    counted = {kind: [review for page in by_product(reviews) for review in page] for kind, reviews in kinds.items()}
    return {
        dictionary.name: _ranks(
            dictionary, reviews_per_feature(dictionary, reviews[:: len(reviews) // _MOST_COUNTED + 1], words_of)
        )
        for dictionary, reviews in sorted(counted.items(), key=lambda item: item[0].name)
        if len(reviews) >= REVIEWS_NEEDED
    }


def by_kind(reviews: Sequence[Record], words_of: WordsOf = review_words) -> dict[Dictionary, list[Record]]:
    """Every review, under its product's shipped dictionary."""
    return by_dictionary(reviews, load_library(None, {}), len(reviews), words_of)


def by_product(reviews: Iterable[Record], most: int = PER_PRODUCT) -> list[list[Record]]:
    """Each product's first reviews."""
    products: dict[str | None, list[Record]] = defaultdict(list)
    for review in reviews:
        group = products[review.product_id or review.product_title]
        if len(group) < most:
            group.append(review)
    return list(products.values())


def by_dictionary(
    reviews: Iterable[Record], library: Library, most: int = PER_PRODUCT, words_of: WordsOf = review_words
) -> dict[Dictionary, list[Record]]:
    """The reviews of the products that each dictionary would be chosen for."""
    chosen: dict[Dictionary, list[Record]] = defaultdict(list)
    for page in by_product(reviews, most):
        product = Product(page[0].product_title, [page[0].category or ""])
        chosen[library.choose(product, list(map(words_of, page[:_READ_TO_CHOOSE])))] += page
    return chosen


def reviews_per_feature(dictionary: Dictionary, reviews: Sequence[Record], words_of: WordsOf = review_words) -> Ints:
    """How many of the reviews use a term of each feature."""
    found = [label for review in reviews for label in {match.label for match in dictionary.find(words_of(review))}]
    return np.bincount(np.array(found, np.intp), minlength=len(dictionary.features))


def _ranks(dictionary: Dictionary, counts: Ints) -> dict[str, int]:
    """1 for the feature that is discussed least. Ties keep the dictionary's own order."""
    order = np.lexsort((np.array([feature.weight for feature in dictionary.features]), counts))
    return {dictionary.features[place].name: weight for weight, place in enumerate(order.tolist(), 1)}
