"""Fits the default ranking's weights, and the scale that turns their sum into a percentile.

The weights are those that best order pairs of reviews: by the shop's votes, and by the ratings in `labels/`.
"""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from ...analysis import Analyser
from ...arrays import Floats, Ints
from ...dictionaries import load_library
from ...reading.record import Record
from ...schema import Product
from ...scoring.generic import GenericTest
from ...scoring.ranker import WORD_SIGNALS, Blend
from ...storage.model_file import Model
from ..data.corpus import Corpus
from ..data.term_counts import count_terms
from ..data.votes import product_numbers, share_pairs
from ..metrics.pair_accuracy import MOST_PAIRS
from ..metrics.products import pick, product_folds
from .feature_weights import by_kind
from .fit import fit_model

_SCALE_PER_KIND = 150  # Reviews, so that no one kind of product sets the scale.
_STEPS = 500
_CLEAR_GAP = 10  # Between two ratings.
# Each kind of pair's share of the loss. Pairs of equal stars alone put too many critical reviews at the top,
# and pairs of any stars alone too few. Votes alone give detail no weight, since few empty reviews get any.
_SAME_STARS, _ANY_STARS, _RATINGS = 0.25, 0.25, 0.5
_PENALTY = 0.01
# In standard deviations. Both papers always count. Votes alone would give usefulness about half of this; more costs
# almost nothing on them, and usefulness is what people rated directly and what carries across languages.
_LEAST_WEIGHTS = {"usefulness": 0.6, "gain": 0.03, "information": 0.03}


class Sample(NamedTuple):
    """Places among the records."""

    voted: Ints
    rated: Ints
    broad: Ints
    kinds: list[str]  # The dictionary of each of `broad`.

    @property
    def parts(self) -> tuple[Ints, Ints, Ints]:
        return self.voted, self.rated, self.broad


def choose_sample(records: Sequence[Record], is_rated: Sequence[bool]) -> Sample:
    rng, pairs = random.Random(0), share_pairs(records)
    place_of = {id(record): place for place, record in enumerate(records)}
    broad = {
        place_of[id(review)]: kind.name
        for kind, own in by_kind(records).items()
        for review in rng.sample(own, min(len(own), _SCALE_PER_KIND))
    }
    voted = np.union1d(pairs.better, pairs.worse)
    return Sample(voted, np.flatnonzero(is_rated), np.array(sorted(broad)), [broad[place] for place in sorted(broad)])


def fold_models(records: Sequence[Record]) -> list[tuple[Model, Ints]]:
    """Word models, each with the places of the reviews that it has not learned from."""
    return [
        (fit_model(Corpus(count_terms(learned), learned, {}), None), places)
        for learned, _, places in product_folds(records)
    ]


def held_out_signals(
    records: Sequence[Record], wanted: Ints, models: Sequence[tuple[Model, Ints]]
) -> dict[int, dict[str, float]]:
    """On reviews that it has learned from, a word model would look far better than it is."""
    signals = {}
    for model, places in models:
        analyser = Analyser(model, load_library(None, model.feature_weights))
        for place in np.intersect1d(places, wanted).tolist():
            signals[place] = analyser.signals(records[place], Product(records[place].product_title))
    return signals


def fit_blend(
    records: Sequence[Record],
    sample: Sample,
    ratings: Floats,
    signals: Mapping[int, Mapping[str, float]],
    generic: GenericTest,
) -> Blend:
    """`ratings` are those of `sample.rated`."""
    names = list(signals[sample.broad[0]])
    voted, rated, broad = (np.array([[signals[p][name] for name in names] for p in places]) for places in sample.parts)
    spread = broad.std(axis=0)
    kinds = [
        (*_vote_differences(pick(records, sample.voted), voted / spread, same_stars=True), _SAME_STARS),
        (*_vote_differences(pick(records, sample.voted), voted / spread, same_stars=False), _ANY_STARS),
        (*_rating_differences(pick(records, sample.rated), ratings, rated / spread), _RATINGS),
    ]
    weights = (_fit_pairs(kinds, [_LEAST_WEIGHTS.get(name, 0) for name in names]) / spread).round(4)

    of_words = np.isin(names, WORD_SIGNALS)
    others = np.column_stack([broad[:, ~of_words], np.ones(len(broad))])
    *estimate, bias = np.linalg.lstsq(others, broad[:, of_words] @ weights[of_words])[0].round(4).tolist()
    percentiles = np.quantile(broad @ weights, (np.arange(_STEPS) + 0.5) / _STEPS) + 1e-5 * np.arange(_STEPS)
    return Blend(
        dict(zip(names, weights.tolist(), strict=True)),
        dict(zip((name for name in names if name not in WORD_SIGNALS), estimate, strict=True)),
        bias,
        percentiles.round(6).tolist(),
        generic,
    )


def _vote_differences(records: Sequence[Record], signals: Floats, same_stars: bool) -> tuple[Floats, Floats]:
    """The better review's signals less the worse one's, and each pair's weight."""
    pairs = share_pairs(records, same_stars)
    counts = np.bincount(product_numbers(records)[pairs.better])[pairs.product]
    return signals[pairs.better] - signals[pairs.worse], np.minimum(counts, MOST_PAIRS) / counts


def _rating_differences(records: Sequence[Record], ratings: Floats, signals: Floats) -> tuple[Floats, Floats]:
    stars = np.array([record.rating or 0 for record in records])
    better, worse = np.nonzero((ratings[:, None] - ratings >= _CLEAR_GAP) & (stars[:, None] == stars))
    return signals[better] - signals[worse], 1 / np.bincount(stars.astype(int))[stars[better].astype(int)]


def _fit_pairs(kinds: Sequence[tuple[Floats, Floats, float]], least: Sequence[float]) -> Floats:
    """Logistic regression in which no weight may fall below `least`. Each kind of pair has a share of the loss."""
    differences = np.concatenate([own for own, _, _ in kinds])
    pair_weights = np.concatenate([share * weights / weights.sum() for _, weights, share in kinds])

    def loss(weights: Floats) -> tuple[float, Floats]:
        margins = differences @ weights
        value = pair_weights @ np.logaddexp(0, -margins) + _PENALTY * weights @ weights
        return float(value), 2 * _PENALTY * weights - (pair_weights * expit(-margins)) @ differences

    fitted: Floats = minimize(loss, least, jac=True, bounds=[(low, None) for low in least]).x
    return fitted
