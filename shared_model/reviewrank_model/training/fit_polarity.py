"""Learns polarity from labelled aspects and opinions, the stars of short reviews, and lists of pros and cons."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from ..arrays import Bools, Floats
from ..lexicon import Batch, Lexicon, Weights
from ..phrases import Matches
from ..polarity import contexts, polar_words
from ..record import Record
from ..text import tokenise
from .bags import Bags, spans
from .batches import token_batches
from .sentences import Sentence

_SIGNS = {"positive": True, "negative": False}
_LONGEST_REVIEW = 900  # characters; in a longer one the stars say little about any one word
_MOST_PER_CLASS = 60_000
_PROS_AND_CONS = re.compile(r"(?is)\bpros?\s?[:-](.{10,500}?)\bcons?\s?[:-](.{5,160})")


class _Examples(NamedTuple):
    rows: sparse.csr_array
    favourable: Bools
    importance: float


def fit_polarity(lexicon: Lexicon, labelled: Sequence[Sentence], records: Sequence[Record]) -> Weights:
    bags = Bags(lexicon, word_rows=2)
    stated = [
        _Examples(*_aspect_rows(bags, lexicon, labelled), importance=2),
        _Examples(*_opinion_rows(bags, lexicon, labelled), importance=1),
        _Examples(*_listed_rows(bags, lexicon, records), importance=3),
    ]
    starred = _Examples(*_star_rows(bags, lexicon, records), importance=1)
    # Stars are plentiful but speak for a whole review, so a model that never saw them has a say too.
    return bags.weights(0.7 * _fit(bags, [*stated, starred]) + 0.3 * _fit(bags, stated))


def _fit(bags: Bags, parts: Sequence[_Examples]) -> Floats:
    rows = sparse.vstack([part.rows for part in parts], format="csr")
    favourable = np.concatenate([part.favourable for part in parts])
    importance = np.concatenate([part.importance * _balanced(part.favourable) for part in parts])

    # Words that lean one way are held back less than the rest, by their naive Bayes log-ratio.
    leaning = [rows.T @ (importance * (favourable == side)) + 1 for side in (True, False)]
    scale = np.abs(np.log(leaning[0] / leaning[0].sum() * leaning[1].sum() / leaning[1])) ** 0.5 * bags.pair_scale(0.6)
    rows.data *= scale[rows.indices]
    fitted = LogisticRegression(C=0.4, max_iter=300, fit_intercept=False).fit(rows, favourable, importance)
    coefficients: Floats = fitted.coef_[0] * scale
    return coefficients


def _balanced(labels: Bools) -> Floats:
    importance: Floats = len(labels) / 2 / np.bincount(labels, minlength=2)[labels.astype(np.intp)]
    return importance


def _word_rows(bags: Bags, lexicon: Lexicon, batch: Batch) -> sparse.csr_array:
    return bags.of_words(*polar_words(batch, len(lexicon.words) + 1))


def _document_rows(bags: Bags, lexicon: Lexicon, batch: Batch) -> sparse.csr_array:
    tokens = batch.tokens
    weight = 1.5 / np.maximum(tokens.lengths, 1) ** 0.33
    return spans(tokens.bounds[:-1], tokens.bounds[1:], weight, len(tokens.keys)) @ _word_rows(bags, lexicon, batch)


def _aspect_rows(bags: Bags, lexicon: Lexicon, labelled: Sequence[Sentence]) -> tuple[sparse.csr_array, Bools]:
    """Each labelled aspect in its contexts, exactly as a mention is scored."""
    batch = lexicon.read(tokenise([sentence.text for sentence in labelled]))
    offsets = np.cumsum([1, *(len(sentence.text) + 1 for sentence in labelled)])
    aspects = [
        (offset + aspect.span[0], offset + min(aspect.span[1], len(sentence.text)), _SIGNS[aspect.polarity])
        for sentence, offset in zip(labelled, offsets, strict=False)
        for aspect in sentence.aspects
        if aspect.span and aspect.polarity in _SIGNS
    ]
    start, end, label = np.array(aspects, np.intp).reshape(-1, 3).T
    first, stop = np.searchsorted(batch.tokens.ends, start, side="right"), np.searchsorted(batch.tokens.starts, end)
    mentions = Matches(*(column[first < stop] for column in (first, stop, label)))
    around = sum(spans(*context, len(batch.word)) for context in contexts(batch, mentions))
    return around @ _word_rows(bags, lexicon, batch), mentions.label.astype(np.bool_)


def _opinion_rows(bags: Bags, lexicon: Lexicon, labelled: Sequence[Sentence]) -> tuple[sparse.csr_array, Bools]:
    opinions = [
        (a.opinion, _SIGNS[a.polarity]) for s in labelled for a in s.aspects if a.opinion and a.polarity in _SIGNS
    ]
    batch = lexicon.read(tokenise([text for text, _ in opinions]))
    return _document_rows(bags, lexicon, batch), np.array([label for _, label in opinions], np.bool_)


def _star_rows(bags: Bags, lexicon: Lexicon, records: Sequence[Record]) -> tuple[sparse.csr_array, Bools]:
    """Five stars against one or two; titles stand alone as well, being short and outspoken."""
    sides = ([r for r in records if r.rating == 5], [r for r in records if r.rating and r.rating <= 2])
    reviews, labels = [], []
    for side, label in zip(sides, (True, False), strict=True):
        short = [record for record in side if len(record.text) <= _LONGEST_REVIEW]
        titles = [Record(title) for title in sorted({record.title for record in side if record.title})]
        for kind in (short, titles):
            chosen = kind[:: len(kind) // _MOST_PER_CLASS + 1]
            reviews += chosen
            labels += [label] * len(chosen)
    rows = [_document_rows(bags, lexicon, lexicon.read(tokens)) for tokens in token_batches(reviews)]
    return sparse.vstack(rows, format="csr"), np.array(labels, np.bool_)


def _listed_rows(bags: Bags, lexicon: Lexicon, records: Sequence[Record]) -> tuple[sparse.csr_array, Bools]:
    lists = [text for record in records if (found := _PROS_AND_CONS.search(record.text)) for text in found.groups()]
    return _document_rows(bags, lexicon, lexicon.read(tokenise(lists))), np.arange(len(lists)) % 2 == 0
