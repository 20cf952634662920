"""Checks a new model against labels that ship with ReviewRank.

Held-out products come from the same dump as the training ones, so they share its faults: with helpful and unhelpful
votes exchanged, a model that ranks backwards wins on them. Each part that a refresh trains is measured by itself,
since the sentence model would hide a spoiled one in the default ranking.
"""

import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...arrays import Floats
from ...dictionaries import load_library
from ...reading.record import Record
from ...scoring.vote_weights import fade
from ...storage.model_file import PRETRAINED, Model, load_model
from ...text.words import review_words
from ..data.votes import Pairs, share_pairs
from ..fitting.plan import PARTS
from ..metrics.page_scores import score_pages
from ..metrics.pair_accuracy import CHANCE, Estimate, estimate, pair_accuracy

MOST_LOSS = 0.05  # Corrections from real exports, and most models from other samples of real votes, lose less.
MEASURES = ("Default ranking", PARTS["gain"].label, PARTS["votes"].label, "Dictionary weights")
_REVIEWS, _FEATURES = Path(__file__).with_name("check_reviews.toml"), Path(__file__).with_name("check_features.toml")


class Check(NamedTuple):
    """The share of the check set's pairs that one of MEASURES puts in order."""

    measure: str
    shipped: float
    current: float
    new: Estimate

    @property
    def no_better_than_chance(self) -> bool:
        return self.new.low <= CHANCE

    @property
    def worse(self) -> bool:
        """The shipped model counts too while the current one is close to it, so that small losses cannot add up."""
        best = max(self.current, self.shipped) if self.current >= self.shipped - MOST_LOSS else self.current
        return self.new.value < best - MOST_LOSS


def run_checks(new: Model, current: Model) -> list[Check]:
    shipped, before, after = map(_measure, (load_model(PRETRAINED), current, new))
    return [Check(name, a.value, b.value, c) for name, a, b, c in zip(MEASURES, shipped, before, after, strict=True)]


@cache
def check_reviews() -> list[Record]:
    """Each label is given as unanimous votes."""
    return [
        Record(text, rating=group["stars"], product_title=kind, helpful_votes=votes, total_votes=10)
        for kind, groups in tomllib.loads(_REVIEWS.read_text("utf-8")).items()
        for group in groups
        for side, votes in (("helpful", 10), ("unhelpful", 0))
        for text in group[side]
    ]


def _measure(model: Model) -> list[Estimate]:
    reviews = check_reviews()
    pairs = share_pairs(reviews, same_stars=False)
    ranking, gain, _ = score_pages([model], reviews)[0].T
    scorings = [(ranking, pairs), (gain, pairs), (_vote_scores(model, reviews), pairs), _feature_weights(model)]
    return [found for scoring in scorings if (found := estimate(pair_accuracy(*scoring)))]


def _vote_scores(model: Model, reviews: Sequence[Record]) -> Floats:
    each = [model.lexicon.number_words(review_words(review)) for review in reviews]
    return np.array(
        [model.votes.score(own, model.lexicon.number_pairs(own), fade(np.arange(len(own)))) for own in each]
    )


def _feature_weights(model: Model) -> tuple[Floats, Pairs]:
    """The weights of each pair of a central feature and a marginal one. A dictionary stands for a product."""
    library = load_library(None, model.feature_weights)
    weights: list[int] = []
    dictionaries = []
    for number, (name, labels) in enumerate(tomllib.loads(_FEATURES.read_text("utf-8")).items()):
        weight_of = {feature.name: feature.weight for feature in library.get(name).features}
        for central, marginal in product(labels["central"], labels["marginal"]):
            weights += weight_of[central], weight_of[marginal]
            dictionaries.append(number)
    places = np.arange(len(weights))
    return np.array(weights, np.float64), Pairs(places[::2], places[1::2], np.array(dictionaries))
