"""Learns two things about a sentence: how useful it is, and whether it is about the product at all."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression, Ridge

from ...reading.record import Record
from ...scoring.lexicon import Lexicon, Weights
from ...text.tokens import tokenise
from ..data.labelled_sentences import Sentence
from ..data.token_batches import token_batches
from .bags import Bags
from .word_vectors import word_vectors

_MOST_REVIEWS = 50_000
_LONG_STORY, _SHORT_VERDICT = 900, 500  # characters
_UNKNOWN_WORD_ODDS = -1.0  # So that filler in no language at all is off the topic too.


def fit_usefulness(lexicon: Lexicon, rated: Sequence[Sentence], records: Sequence[Record]) -> Weights:
    """A ridge regression on people's ratings of single sentences. `records` teach which words mean alike."""
    bags = Bags(lexicon)
    batch = lexicon.read(tokenise([sentence.text for sentence in rated]))
    ratings = np.array([sentence.helpful for sentence in rated])[batch.tokens.document[batch.tokens.sentence_starts]]
    scale = bags.pair_scale(0.5)
    rows, vectors = bags.of_sentences(batch), word_vectors(lexicon, records)
    meanings = sparse.csr_array(rows[:, : len(vectors)] @ vectors)
    fitted = Ridge(3, solver="sparse_cg").fit(sparse.hstack([rows * scale, meanings], format="csr"), ratings)
    coefficients = fitted.coef_[: bags.columns] * scale
    coefficients[: len(vectors)] += vectors @ fitted.coef_[bags.columns :]
    return bags.weights(coefficients, fitted.intercept_)


def fit_topic(lexicon: Lexicon, stories: Sequence[Record], others: Sequence[Record]) -> Weights:
    """Tells talk of a product from any other prose, without labels.

    The middle of a long review of a book or film retells a story or a piece of history, so it stands in for prose
    that is not about a product. Short reviews of the same goods, and reviews of all others, stand for the rest.
    """
    bags = Bags(lexicon, pairs=False)
    verdicts = [record for record in stories if len(record.text) < _SHORT_VERDICT]
    about = _sentence_rows(bags, lexicon, [*_thinned(others), *_thinned(verdicts)], margin=0)
    apart = _sentence_rows(bags, lexicon, _thinned([r for r in stories if len(r.text) > _LONG_STORY]), margin=2)
    labels = np.arange(about.shape[0] + apart.shape[0]) < about.shape[0]
    fitted = LogisticRegression(C=3, class_weight="balanced", max_iter=300).fit(sparse.vstack([about, apart]), labels)
    coefficients = np.append(fitted.coef_[0][:-1], _UNKNOWN_WORD_ODDS)
    return bags.weights(coefficients, fitted.intercept_[0])


def _thinned(records: Sequence[Record]) -> Sequence[Record]:
    return records[:: len(records) // _MOST_REVIEWS + 1]


def _sentence_rows(bags: Bags, lexicon: Lexicon, records: Sequence[Record], margin: int) -> sparse.csr_array:
    """The sentences of four words or more, less `margin` at each end of a review."""
    rows = []
    for tokens in token_batches(records):
        number, document = np.arange(len(tokens.sentence_starts)), tokens.document[tokens.sentence_starts]
        inner = (number >= tokens.sentence_bounds[document] + margin) & (
            number < tokens.sentence_bounds[document + 1] - margin
        )
        rows.append(bags.of_sentences(lexicon.read(tokens))[np.flatnonzero(inner & (tokens.sentence_lengths >= 4))])
    return sparse.vstack(rows, format="csr")
