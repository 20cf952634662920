"""Fits the weights of the findings and the answers, on the labelled pages that the sentence model has not seen."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import precision_recall_curve

from ...arrays import Bools, Floats, Ints
from ...encoder.sentence_model import shipped_sentence_model
from ...findings.grouping import shared_part, unit_vectors
from ...findings.points import grade_signals, side_signals
from ...findings.query import Query
from ...findings.weights import Weights
from ...scoring.evidence import Evidence, gather
from ...scoring.features import clause_opinions
from ..encoder.labelled_pages import Page

Examples = tuple[Floats, Floats | Bools]  # Signals, whose last column is 1, and targets.


class ReadPage(NamedTuple):
    evidence: list[Evidence]
    ratings: list[float | None]
    # An entry per clause:
    grades: Floats
    sides: Floats  # -1, 1, or 0 if it makes no point.
    points: Ints
    answers: list[tuple[Query, Bools]]


def read_page(page: Page, ratings: Mapping[str, float | None]) -> ReadPage:
    """`ratings` are the stars of each review, by its hash."""
    model, count = shipped_sentence_model(), sum(len(document.clauses) for document in page.documents)
    grades, sides, points = np.zeros(count), np.zeros(count), np.full(count, -1)
    for number, (polarity, own) in enumerate(page.points):
        grades[[*own]], sides[[*own]], points[[*own]] = [*own.values()], 1 if polarity == "positive" else -1, number
    answers = [(Query(text, model), np.isin(np.arange(count), own)) for text, own in page.answers.items()]
    return ReadPage(
        gather(page.documents, model), [ratings.get(own) for own in page.hashes], grades, sides, points, answers
    )


def fit_findings(pages: Sequence[ReadPage]) -> Weights:
    weights = Weights(
        _fit(Ridge(fit_intercept=False), map(_grades, pages)),
        _fit_logistic(_sides(page, has_stars) for page in pages for has_stars in (True, False)),
        _fit_logistic(map(_pairs, pages)),
        _fit_logistic(
            (np.vstack([query.signals(own) for own in page.evidence]), answers)
            for page in pages
            for query, answers in page.answers
        ),
        answers_from=0,
    )
    weights.answers_from = _best_threshold(pages, weights)
    return weights


def _grades(page: ReadPage) -> Examples:
    return np.vstack([grade_signals(own, clause_opinions(own)) for own in page.evidence]), page.grades


def _sides(page: ReadPage, has_stars: bool) -> Examples:
    reviews = zip(page.evidence, page.ratings, strict=True)
    signals = np.vstack([side_signals(clause_opinions(own), stars if has_stars else None) for own, stars in reviews])
    return signals[page.sides != 0], page.sides[page.sides != 0] > 0


def _pairs(page: ReadPage) -> Examples:
    is_point = page.sides != 0
    embeddings = np.vstack([own.clauses.embeddings for own in page.evidence])[is_point]
    topics = np.vstack([own.clauses.topics for own in page.evidence])[is_point]
    sides, points = page.sides[is_point], page.points[is_point]
    compared = np.triu(sides[:, None] == sides, 1)
    cosines = [
        (vectors @ vectors.T)[compared] for vectors in unit_vectors(embeddings, topics, shared_part([embeddings]))
    ]
    return np.column_stack([*cosines, np.ones(compared.sum())]), (points[:, None] == points)[compared]


def _best_threshold(pages: Sequence[ReadPage], weights: Weights) -> float:
    """The relevance that best tells the reviews that answer from those that do not, by F1.

    Precision gets no more weight: a shopper sees that a marked clause is beside the point, but not that one is missed.
    """
    answering, relevances = [], []
    for page in pages:
        ends = np.cumsum([len(own.clauses.rows) for own in page.evidence])[:-1]
        for query, answers in page.answers:
            answering += [own.any() for own in np.split(answers, ends)]
            relevances += [query.relevances(own, weights).max(initial=0) for own in page.evidence]
    precision, recall, thresholds = precision_recall_curve(answering, relevances)
    return round(float(thresholds[(precision * recall / (precision + recall + 1e-9)).argmax()]), 4)


def _fit_logistic(examples: Iterable[Examples]) -> list[float]:
    return _fit(LogisticRegression(C=30, fit_intercept=False, max_iter=500), examples)


def _fit(model: Ridge | LogisticRegression, examples: Iterable[Examples]) -> list[float]:
    signals, targets = map(np.concatenate, zip(*examples, strict=True))
    return [round(float(weight), 4) for weight in model.fit(signals, targets).coef_.ravel()]
