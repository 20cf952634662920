"""Groups the points of a product's reviews into findings.

A finding is a headline and the points that are close to it, so the headline can speak for each of them. The best
finding is taken first, and the rest are made of the points that are left. Time grows linearly with the points.
"""

from collections.abc import Iterator, Mapping
from itertools import islice

import numpy as np

from ..arrays import Floats, Ints
from ..schema import Finding, Quote
from .points import Points

MOST_FINDINGS = 12  # Of complaints, and of praise. Hazards come on top.
_MOST_HEADLINES = 400  # The best points, which are tried as headlines.
_SAME_FROM = 0.55


def find_findings(points: Mapping[str, Points]) -> list[Finding]:
    """`points` are by the review's id."""
    if not points:
        return []
    points = dict(sorted(points.items()))  # Ties are then settled alike, whatever the order of the request.
    quotes = [Quote(review, quote) for review, own in points.items() for quote in own.quotes]
    reviews = np.repeat(np.arange(len(points)), [len(own.quotes) for own in points.values()])
    is_complaint, is_hazard, headline, vectors = map(np.concatenate, list(zip(*points.values(), strict=True))[1:])
    findings = []
    for polarity, safety, wanted in (
        ("negative", True, is_hazard),
        ("negative", False, is_complaint & ~is_hazard),
        ("positive", False, ~is_complaint),
    ):
        places = np.flatnonzero(wanted)
        for group in islice(_groups(reviews[places], headline[places], vectors[places]), MOST_FINDINGS):
            findings.append(Finding(polarity, safety, [quotes[place] for place in places[group].tolist()]))
    return findings


def _groups(reviews: Ints, headline: Floats, vectors: Floats) -> Iterator[Ints]:
    heads = np.argsort(-headline, kind="stable")[:_MOST_HEADLINES]
    near = vectors[heads] @ vectors.T > _SAME_FROM
    free = np.ones(len(reviews), np.bool_)
    while free[heads].any():
        best = (free[heads] * (headline[heads] + 0.01) * np.sqrt((near & free).sum(axis=1))).argmax()
        members = np.flatnonzero(near[best] & free)
        members = np.append(heads[best], members[np.argsort(-headline[members], kind="stable")])
        free[members] = False
        yield members[np.sort(np.unique(reviews[members], return_index=True)[1])]
