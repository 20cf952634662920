"""Groups the points of a product's reviews into findings.

A finding is a headline and the points that are close to it, so the headline can speak for each of them. Close means
that the two more likely than not make the same point. The best finding is taken first, and the rest are made of the
points that are left. Time grows linearly with the points.
"""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ..arrays import Floats, Ints, unit_rows
from ..schema import Finding, Polarity, Quote
from .points import Points
from .weights import Weights

MOST_FINDINGS = 12  # Of hazards, of other complaints, and of praise.
_MOST_SEEDS = 400  # The best points, from which findings are grown.
_MOST_COUNTED = 5_000  # A sample of this many points settles which findings are the commonest.
_HEADLINE_FROM = 1.0  # The grade below which a point is too vague to head a finding.
_FINER_FROM, _FINER = 60, 0.25  # Past this many points there is room for finer findings: log-odds per factor of e.
_HAZARD_SLACK = 1.0  # log-odds. Reports of one hazard are worded in many ways.
_GRADE_POWER, _COUNT_POWER = 2.0, 0.8
_TYPICAL = 0.7  # The grade that a log-odds of likeness to its group is worth in a headline.
_CENTRED, _FEW_POINTS = 0.7, 8
_REVIEWS_AT_ONCE = 300


def find_findings(points: Mapping[str, Points], weights: Weights) -> list[Finding]:
    """`points` are by the review's id."""
    points = dict(sorted(points.items()))  # Ties are then settled alike, whatever the order of the request.
    quotes = [Quote(review, quote) for review, own in points.items() for quote in own.quotes]
    if not quotes:
        return []
    reviews = np.repeat(np.arange(len(points)), [len(own.quotes) for own in points.values()])
    _, *columns, embeddings, topics = zip(*points.values(), strict=True)
    is_complaint, is_hazard, grades = (np.concatenate(column) for column in columns)
    *scales, bias = weights.likeness
    shared = shared_part(embeddings)

    def vectors_of(places: Ints) -> Floats:
        """They are made a few reviews at a time, since copies of them all would take most of a request's memory."""
        vectors = np.empty((len(places), len(shared) + topics[0].shape[1]), np.float32)
        for first in range(0, len(points), _REVIEWS_AT_ONCE):
            own = slice(first, first + _REVIEWS_AT_ONCE)
            start, stop = reviews.searchsorted([own.start, own.stop])
            rows = slice(*places.searchsorted([start, stop]))
            parts = (np.concatenate(column[own])[places[rows] - start] for column in (embeddings, topics))
            units = unit_vectors(next(parts), next(parts), shared)
            vectors[rows] = np.hstack([scale**0.5 * unit for scale, unit in zip(scales, units, strict=True)])
        return vectors

    findings = []
    kinds: list[tuple[Polarity, bool, Ints]] = [
        ("negative", True, np.flatnonzero(is_hazard)),
        ("negative", False, np.flatnonzero(is_complaint & ~is_hazard)),
        ("positive", False, np.flatnonzero(~is_complaint & ~is_hazard)),
    ]
    for polarity, safety, places in kinds:
        finer = _FINER * np.log(max(len(places) / _FINER_FROM, 1))
        own_grades = grades[places].clip(0) + safety * _HEADLINE_FROM
        groups = _groups(reviews[places], own_grades, vectors_of(places), finer - bias - safety * _HAZARD_SLACK, finer)
        for group in sorted(groups, key=lambda own: -_importance(own_grades[own[0]], len(own))):
            findings.append(Finding(polarity, safety, [quotes[place] for place in places[group].tolist()]))
    return findings


def _importance(grade: Floats, reviews: Floats | int) -> Floats:
    importance: Floats = grade**_GRADE_POWER * reviews**_COUNT_POWER
    return importance


def shared_part(embeddings: Sequence[Floats]) -> Floats:
    """What all of a product's points share is mostly its name, so most of that is taken out of their embeddings."""
    total = np.sum([own.sum(axis=0, dtype=np.float32) for own in embeddings], axis=0)
    shared: Floats = _CENTRED * total / (sum(map(len, embeddings)) + _FEW_POINTS)
    return shared


def unit_vectors(embeddings: Floats, topics: Floats, shared: Floats) -> tuple[Floats, Floats]:
    return unit_rows(embeddings - shared), unit_rows(topics.astype(np.float32))


def _groups(reviews: Ints, grades: Floats, vectors: Floats, least: float, finer: float) -> Iterator[Ints]:
    """Each has its headline first, then the best point of each other review.

    A point that misses a group only by `finer` heads no other, since that would read as a repeat.
    """
    can_head = grades >= _HEADLINE_FROM
    seeds = np.argsort(-grades, kind="stable")[: min(_MOST_SEEDS, np.count_nonzero(can_head))]
    sample = slice(0, None, len(reviews) // _MOST_COUNTED + 1)
    # A point counts for more the closer it is, so a seed that is only vaguely like many others does not win.
    closeness = np.tanh(vectors[seeds] @ vectors[sample].T - np.float32(least)).clip(0)
    is_free = np.ones(len(reviews), np.bool_)
    for _ in range(MOST_FINDINGS):
        if not can_head[seeds].any():
            return
        support = closeness @ (is_free * grades)[sample].astype(np.float32)
        seed = seeds[np.where(can_head[seeds], _importance(grades[seeds], support), -1).argmax()]
        near = np.union1d(np.flatnonzero((vectors @ vectors[seed] > least) & is_free), [seed])
        # The seed may be an odd case of its group, so a point that is both good and typical takes its place.
        centre = vectors[near].mean(axis=0)
        head = near[np.where(can_head[near], grades[near] + _TYPICAL * (vectors[near] @ centre), -np.inf).argmax()]
        likeness = np.maximum(vectors @ vectors[head], vectors @ centre)
        members = np.flatnonzero((likeness > least) & is_free)
        members = np.append(head, members[np.argsort(-likeness[members] - grades[members], kind="stable")])
        is_free[members] = False
        can_head &= is_free & (likeness < least - finer)
        yield members[np.sort(np.unique(reviews[members], return_index=True)[1])]
