"""Picks out the clauses of a review that complain or praise."""

from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats
from ..scoring.evidence import Evidence
from ..scoring.features import clause_opinions


class Points(NamedTuple):
    """An entry per clause that makes a point."""

    quotes: list[str]
    is_complaint: Bools
    is_hazard: Bools
    headline: Floats  # From 0 to 1: how well it would head a finding.
    vectors: Floats  # Their dot product says how alike two points are.


def find_points(evidence: Evidence, reports_hazard: bool) -> Points:
    clauses, opinions = evidence.clauses, clause_opinions(evidence)
    topics = clauses.topic_odds / (1 + clauses.topic_odds)
    headline = np.abs(opinions) * evidence.worth[evidence.sentence_of_clause] * topics.max(axis=1, initial=0)
    headline *= clauses.value("specificity").clip(0, 2) / 2
    is_hazard = np.zeros(len(opinions), np.bool_)
    if reports_hazard:
        is_hazard[clauses.value("hazard").argmax()] = True
    kept = np.flatnonzero((headline > 0.15) | is_hazard)
    vectors = np.hstack([0.8 * clauses.embeddings, 0.6 * topics / np.linalg.norm(topics, axis=1, keepdims=True)])
    quotes = [evidence.document.clauses[place].quote() for place in kept.tolist()]
    return Points(quotes, ((opinions < 0) | is_hazard)[kept], is_hazard[kept], headline[kept], vectors[kept])
