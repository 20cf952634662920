"""The usual baseline: a ridge regression from the TF-IDF of words and word pairs to the votes."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge

from ..arrays import Floats
from ..reading.record import Record
from ..training.data.votes import has_upvotes_only, helpful_shares, is_voted, product_numbers
from ..training.metrics.products import product_folds

LEAST_REVIEWS = 50
_MOST_REVIEWS = 50_000
_PENALTY = 10.0  # Cross-validation by product prefers this to the default of 1.


def tfidf_scores(learned: Sequence[Record], scored: Sequence[Record]) -> Floats | None:
    """None when there is too little to learn from."""
    examples, targets = _training_set(learned)
    if len(examples) < LEAST_REVIEWS:
        return None
    vectoriser = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    try:
        rows = vectoriser.fit_transform(map(_full_text, examples))
    except ValueError:  # No word occurs twice.
        return None
    scores: Floats = Ridge(_PENALTY).fit(rows, targets).predict(vectoriser.transform(map(_full_text, scored)))
    return scores


def cross_validated_tfidf(records: Sequence[Record]) -> Floats | None:
    scores = np.empty(len(records))
    for learned, scored, places in product_folds(records):
        fold = tfidf_scores(learned, scored)
        if fold is None:
            return None
        scores[places] = fold
    return scores


def _full_text(record: Record) -> str:
    return f"{record.title or ''}\n{record.text}"


def _training_set(records: Sequence[Record]) -> tuple[list[Record], Floats]:
    """Helpful shares where there are enough, else up-votes against the product's mean."""
    voted = [record for record in records if is_voted(record)][:_MOST_REVIEWS]
    if len(voted) >= LEAST_REVIEWS:
        return voted, helpful_shares(voted)
    upvoted = [record for record in records if has_upvotes_only(record)][:_MOST_REVIEWS]
    votes, products = np.log1p([record.helpful_votes or 0 for record in upvoted]), product_numbers(upvoted)
    return upvoted, votes - (np.bincount(products, votes) / np.bincount(products))[products]
