"""Picks out the clauses of a review that complain or praise."""

from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..scoring.evidence import Evidence
from ..scoring.features import clause_opinions
from ..text.clauses import after_conjunction, lacks_subject
from .weights import Weights

POINT_FROM = 0.7  # The grade from which a clause is more likely a point than not.
_SIDE_FROM = 0.6  # The log-odds of praise, or of a complaint, below which a clause is neither.
_HAZARD_FROM = 0.3  # The odds from which a clause of a safety report is taken to be about the hazard.


class Points(NamedTuple):
    """An entry per clause that makes a point."""

    quotes: list[str]
    is_complaint: Bools
    is_hazard: Bools
    grades: Floats  # As a headline, from 0 to 3, and less where its own words leave its side in doubt.
    # A product may have 300,000 points, so these take a byte a value. Only their directions count.
    embeddings: Ints
    topics: Ints


def grade_signals(evidence: Evidence, opinions: Floats) -> Floats:
    """What the model says of each clause, and whether it reads as a whole sentence."""
    clauses, texts = evidence.clauses, [clause.text for clause in evidence.document.clauses]
    opens = [not text[0].islower() or after_conjunction(text) > 0 for text in texts]
    closes = [text[-1] in ".!。" for text in texts]
    read = clauses.value("headline"), np.abs(opinions), clauses.topics.max(axis=1), np.log(clauses.tokens)
    return np.column_stack([*read, opens, closes, np.ones(len(texts))])


def side_signals(opinions: Floats, rating: float | None) -> Floats:
    """A clause's own opinion, that of the rest of its review, and the stars, each from -1 to 1."""
    rest, ones = (opinions.sum() - opinions) / (len(opinions) + 1), np.ones(len(opinions))
    stars = (rating - 3) / 2 if rating and 1 <= rating <= 5 else 0
    return np.column_stack([opinions, rest, stars * ones, ones])


def find_points(evidence: Evidence, rating: float | None, reports_hazard: bool, weights: Weights) -> Points:
    clauses, opinions, sentence = evidence.clauses, clause_opinions(evidence), evidence.sentence_of_clause
    grades = grade_signals(evidence, opinions) @ weights.grade
    sides = side_signals(opinions, rating) @ weights.side
    is_kept = (grades >= POINT_FROM) & (np.abs(sides) >= _SIDE_FROM) & (evidence.worth[sentence] >= 0.3)
    is_hazard = np.zeros(len(opinions), np.bool_)
    if reports_hazard:  # However many clauses tell of it, it is one point.
        odds = clauses.value("hazard")
        is_hazard[(odds / (1 + odds) * (1 + grades.clip(0))).argmax()] = True
        is_kept = is_kept & (evidence.sentences["hazard"][sentence] < _HAZARD_FROM) | is_hazard
    kept = np.flatnonzero(is_kept)
    return Points(
        [_quote(evidence, place) for place in kept.tolist()],
        (sides < 0)[kept],
        is_hazard[kept],
        (grades * (1 + np.sign(sides) * opinions) / 2)[kept],
        _in_bytes(clauses.embeddings[kept]),
        _in_bytes(clauses.topics[kept]),
    )


def _in_bytes(vectors: Floats) -> Ints:
    scaled: Ints = np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    return scaled


def _quote(evidence: Evidence, place: int) -> str:
    """A clause that may be only the subject of the next is quoted with it."""
    clause, *following = evidence.document.clauses[place : place + 2]
    runs_on = following and evidence.sentence_of_clause[place] == evidence.sentence_of_clause[place + 1]
    last = following[0] if runs_on and lacks_subject(following[0].text) else clause
    return clause.quote(after_conjunction(clause.text), last.start + len(last.text) - clause.start)
