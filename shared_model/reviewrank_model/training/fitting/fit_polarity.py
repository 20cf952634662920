"""Learns polarity from labelled aspects and opinions, the stars of short reviews, and lists of pros and cons."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from ...arrays import Bools, Floats
from ...reading.record import Record
from ...scoring.lexicon import Batch, Lexicon, Weights
from ...scoring.polarity import contexts, polar_words
from ...text.phrases import Matches
from ...text.tokens import tokenise
from ..data.labelled_sentences import Sentence
from ..data.token_batches import token_batches
from . import polar_texts
from .bags import Bags, spans

_REVERSAL = 0.3


class _Examples(NamedTuple):
    rows: sparse.csr_array
    favourable: Bools
    importance: float


def fit_polarity(lexicon: Lexicon, labelled: Sequence[Sentence], records: Sequence[Record]) -> Weights:
    bags = Bags(lexicon, word_rows=2)
    opinions = polar_texts.opinions(labelled)
    stated = [
        _Examples(*_aspect_rows(bags, lexicon, labelled), importance=2),
        _Examples(*_text_rows(bags, lexicon, opinions), importance=1),
        _Examples(*_text_rows(bags, lexicon, polar_texts.negated(opinions)), importance=0.5),
        _Examples(*_text_rows(bags, lexicon, polar_texts.listed(records)), importance=3),
        _Examples(*_text_rows(bags, lexicon, polar_texts.idioms()), importance=10),
    ]
    starred = _Examples(*_text_rows(bags, lexicon, polar_texts.starred(records)), importance=1)
    # Stars are plentiful but speak for a whole review, so a model that never saw them has a say too.
    return bags.weights(0.7 * _fit(bags, [*stated, starred]) + 0.3 * _fit(bags, stated))


def _fit(bags: Bags, parts: Sequence[_Examples]) -> Floats:
    rows = sparse.vstack([part.rows for part in parts], format="csr")
    favourable = np.concatenate([part.favourable for part in parts])
    importance = np.concatenate([part.importance * _balanced(part.favourable) for part in parts])

    # Words that lean one way are held back less than the rest, by their naive Bayes log-ratio.
    leaning = [rows.T @ (importance * (favourable == side)) + 1 for side in (True, False)]
    scale = np.abs(np.log(leaning[0] / leaning[0].sum() * leaning[1].sum() / leaning[1])) ** 0.5 * bags.pair_scale(0.6)
    # A negated word starts from the opposite of its plain weight, so "not flimsy" is understood without being seen.
    plain = np.arange(bags.row_size)
    reversal = sparse.csr_array((np.full(len(plain), -_REVERSAL), (plain + len(plain), plain)), (bags.columns,) * 2)
    basis = (sparse.eye_array(bags.columns) + reversal) @ sparse.diags_array(scale)
    fitted = LogisticRegression(C=0.4, max_iter=300, fit_intercept=False).fit(rows @ basis, favourable, importance)
    coefficients: Floats = basis @ fitted.coef_[0]
    return coefficients


def _balanced(labels: Bools) -> Floats:
    importance: Floats = len(labels) / 2 / np.bincount(labels, minlength=2)[labels.astype(np.intp)]
    return importance


def _word_rows(bags: Bags, batch: Batch) -> sparse.csr_array:
    return bags.of_words(*polar_words(batch, bags.row_size))


def _text_rows(bags: Bags, lexicon: Lexicon, texts: Sequence[tuple[str, bool]]) -> tuple[sparse.csr_array, Bools]:
    rows = []
    for tokens in token_batches([Record(text) for text, _ in texts]):
        weight = 1.5 / np.maximum(tokens.lengths, 1) ** 0.33
        whole = spans(tokens.bounds[:-1], tokens.bounds[1:], weight, len(tokens.keys))
        rows.append(whole @ _word_rows(bags, lexicon.read(tokens)))
    return sparse.vstack(rows, format="csr"), np.array([sign for _, sign in texts], np.bool_)


def _aspect_rows(bags: Bags, lexicon: Lexicon, labelled: Sequence[Sentence]) -> tuple[sparse.csr_array, Bools]:
    """Each labelled aspect in its contexts, exactly as a mention is scored."""
    batch = lexicon.read(tokenise([sentence.text for sentence in labelled]))
    offsets = np.cumsum([1, *(len(sentence.text) + 1 for sentence in labelled)])
    aspects = [
        (offset + aspect.span[0], offset + min(aspect.span[1], len(sentence.text)), polar_texts.SIGNS[aspect.polarity])
        for sentence, offset in zip(labelled, offsets, strict=False)
        for aspect in sentence.aspects
        if aspect.span and aspect.polarity in polar_texts.SIGNS
    ]
    start, end, label = np.array(aspects, np.intp).reshape(-1, 3).T
    first, stop = np.searchsorted(batch.tokens.ends, start, side="right"), np.searchsorted(batch.tokens.starts, end)
    mentions = Matches(*(column[first < stop] for column in (first, stop, label)))
    around = sum(spans(*context, len(batch.word)) for context in contexts(batch, mentions))
    return around @ _word_rows(bags, batch), mentions.label.astype(np.bool_)
