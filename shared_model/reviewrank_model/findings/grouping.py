"""Groups the points of a product's reviews into findings.

A finding is a headline and the points that are close to it, so the headline can speak for each of them. Close means
that the two more likely than not make the same point. The best finding is taken first, and the rest are made of the
points that are left. Time grows linearly with the points.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints, unit_rows
from ..schema import Finding, Polarity, Quote
from .points import Points
from .weights import Weights

MOST_FINDINGS = 12  # Of hazards, of other complaints, and of praise.
# Findings are grown from the best points, and from a sample of the rest: a common complaint may be plainly worded.
_BEST_SEEDS, _PLAINER_SEEDS = 300, 150
_MOST_COUNTED = 5_000  # A sample of this many points settles which findings are the commonest.
_HEADLINE_FROM = 1.0  # The grade below which a point is too vague to head a finding.
_FINER_FROM, _FINER = 60, 0.25  # Past this many points there is room for finer findings: log-odds per factor of e.
_HAZARD_SLACK = 1.0  # log-odds. Reports of one hazard are worded in many ways.
_GRADE_POWER, _COUNT_POWER = 2.0, 0.8
_TYPICAL = 0.7  # The grade that a log-odds of likeness to its group is worth in a headline.
_CENTRED, _FEW_POINTS = 0.7, 8
_REVIEWS_AT_ONCE = 100


class _Groups(NamedTuple):
    """A row per group, the best first."""

    heads: Ints  # The places of their headlines.
    vectors: Floats  # Groups x 2 x dimensions: the headline's and the centre's.


def find_findings(points: Mapping[str, Points], weights: Weights) -> list[Finding]:
    """`points` are by the review's id."""
    points = dict(sorted(points.items()))  # Ties are then settled alike, whatever the order of the request.
    ids, quotes = list(points), [quote for own in points.values() for quote in own.quotes]
    if not quotes:
        return []
    reviews = np.repeat(np.arange(len(points)), [len(own.quotes) for own in points.values()])
    _, *columns, embeddings, topics = zip(*points.values(), strict=True)
    is_complaint, is_hazard, grades = (np.concatenate(column) for column in columns)
    grades = grades.clip(0) + is_hazard * _HEADLINE_FROM
    *scales, bias = weights.likeness
    shared = shared_part(embeddings)

    def vectors_of(places: Ints) -> Iterator[Floats]:
        """A few reviews at a time, since all at once would take most of a request's memory. `places` are sorted."""
        for first in range(0, len(points), _REVIEWS_AT_ONCE):
            own = slice(first, first + _REVIEWS_AT_ONCE)
            start, stop = reviews.searchsorted([own.start, own.stop])
            rows = places[slice(*places.searchsorted([start, stop]))] - start
            units = unit_vectors(np.concatenate(embeddings[own])[rows], np.concatenate(topics[own])[rows], shared)
            yield np.hstack([scale**0.5 * unit for scale, unit in zip(scales, units, strict=True)])

    findings = []
    kinds: list[tuple[Polarity, bool, Ints]] = [
        ("negative", True, np.flatnonzero(is_hazard)),
        ("negative", False, np.flatnonzero(is_complaint & ~is_hazard)),
        ("positive", False, np.flatnonzero(~is_complaint & ~is_hazard)),
    ]
    for polarity, safety, places in kinds:
        finer = _FINER * np.log(max(len(places) / _FINER_FROM, 1))
        least = finer - bias - safety * _HAZARD_SLACK
        groups = _choose_groups(places, grades, vectors_of, least, finer)
        likeness = np.hstack([(groups.vectors @ own.T).max(axis=1) for own in vectors_of(places)])
        filled = _fill_groups(groups.heads, places, likeness, least, grades, reviews)
        for group in sorted(filled, key=lambda own: -_importance(grades[own[0]], len(own))):
            findings.append(Finding(polarity, safety, [Quote(ids[reviews[own]], quotes[own]) for own in group]))
    return findings


def _importance(grade: Floats, reviews: Floats | int) -> Floats:
    importance: Floats = grade**_GRADE_POWER * reviews**_COUNT_POWER
    return importance


def shared_part(embeddings: Sequence[Floats | Ints]) -> Floats:
    """What all of a product's points share is mostly its name, so most of that is taken out of their embeddings."""
    total = np.sum([_units(own).sum(axis=0) for own in embeddings], axis=0)
    shared: Floats = _CENTRED * total / (sum(map(len, embeddings)) + _FEW_POINTS)
    return shared


def unit_vectors(embeddings: Floats | Ints, topics: Floats | Ints, shared: Floats) -> tuple[Floats, Floats]:
    return unit_rows(_units(embeddings) - shared), _units(topics)


def _units(vectors: Floats | Ints) -> Floats:
    return unit_rows(vectors.astype(np.float32))


def _choose_groups(
    places: Ints, grades: Floats, vectors_of: Callable[[Ints], Iterator[Floats]], least: float, finer: float
) -> _Groups:
    """A point that misses a group only by `finer` heads no other, since that would read as a repeat."""
    ranked = places[np.argsort(-grades[places], kind="stable")][: np.count_nonzero(grades[places] >= _HEADLINE_FROM)]
    best, plainer = np.split(ranked, [_BEST_SEEDS])
    best = np.append(best, plainer[:: len(plainer) // _PLAINER_SEEDS + 1])
    sample = places[:: len(places) // _MOST_COUNTED + 1]
    places = np.union1d(best, sample)
    vectors, grades, seeds = np.vstack(list(vectors_of(places))), grades[places], places.searchsorted(best)
    counted, can_head = (grades * np.isin(places, sample)).astype(np.float32), grades >= _HEADLINE_FROM
    # A point counts for more the closer it is, so a seed that is only vaguely like many others does not win.
    closeness = vectors[seeds] @ vectors.T - np.float32(least)
    np.tanh(closeness.clip(0, out=closeness), out=closeness)
    is_free = np.ones(len(places), np.bool_)
    heads: list[int] = []
    pairs = []
    while len(heads) < MOST_FINDINGS and can_head[seeds].any():
        support = closeness @ (is_free * counted)
        seed = seeds[np.where(can_head[seeds], _importance(grades[seeds], support), -1).argmax()]
        near = np.union1d(np.flatnonzero((vectors @ vectors[seed] > least) & is_free), [seed])
        # The seed may be an odd case of its group, so a point that is both good and typical takes its place.
        centre = vectors[near].mean(axis=0)
        head = near[np.where(can_head[near], grades[near] + _TYPICAL * (vectors[near] @ centre), -np.inf).argmax()]
        likeness = np.maximum(vectors @ vectors[head], vectors @ centre)
        is_free &= likeness <= least
        is_free[head] = False
        can_head &= is_free & (likeness < least - finer)
        heads.append(head)
        pairs.append([vectors[head], centre])
    return _Groups(places[heads], np.reshape(pairs, (len(heads), 2, vectors.shape[1])))


def _fill_groups(
    heads: Ints, places: Ints, likeness: Floats, least: float, grades: Floats, reviews: Ints
) -> Iterator[Ints]:
    """A point joins the first group that it is close to. Each has its headline, then each other review's best point."""
    is_free = ~np.isin(places, heads)
    for head, own in zip(heads, likeness, strict=True):
        joins = is_free & (own > least)
        is_free &= ~joins
        members = np.append(head, places[joins][np.argsort(-own[joins] - grades[places[joins]], kind="stable")])
        yield members[np.sort(np.unique(reviews[members], return_index=True)[1])]
