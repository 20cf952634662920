"""The small regressions that turn the sentence model's predictions into findings and answers."""

from functools import cache
from pathlib import Path

import msgspec

FILE = Path(__file__).parents[1] / "pretrained" / "findings.json"


class Weights(msgspec.Struct):
    """`scripts/fit_findings.py` fits them. Each list has its bias last."""

    grade: list[float]  # From `points.grade_signals` to a clause's grade as a headline, from 0 to 3.
    side: list[float]  # From `points.side_signals` to the log-odds that it is praise.
    likeness: list[float]  # From the cosines of `grouping.unit_vectors` to the log-odds that two make one point.
    relevance: list[float]  # From `Query.signals` to the log-odds that a clause answers.
    answers_from: float  # The relevance from which it is said to.


@cache
def shipped_weights() -> Weights:
    return msgspec.json.decode(FILE.read_bytes(), type=Weights)
