"""How far a new model moves the scores of kinds of product that its data says nothing about.

No real reviews ship with ReviewRank, so accuracy on those kinds cannot be measured. But data with no
camera reviews has no reason to change how those are scored, and measuring a change needs no labels.
"""

import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Ints
from ...reading.record import Record
from ...storage.model_file import PRETRAINED, Model, load_model
from ..data.votes import product_numbers
from ..metrics.page_scores import score_pages

# Real exports of one kind of product stay within these. With votes rigged to follow some taste, they do not.
MOST_POINTS = 4.0
MOST_SWAPPED = 0.15
_PROBES = Path(__file__).with_name("probes.toml")


class Drift(NamedTuple):
    kinds: list[str]
    points: float  # The mean change of a review's 0-100 score.
    swapped: float  # The share of pairs of reviews that the helpfulness gain now orders the other way.

    @property
    def too_far(self) -> bool:
        return self.points > MOST_POINTS or self.swapped > MOST_SWAPPED


def measure_drift(new: Model, current: Model, measured: Collection[str]) -> Drift:
    """On the probe reviews of every kind but the `measured` ones.

    The reference is the shipped model while the current one is close to it, so that small changes cannot add up.
    """
    probes = {kind: texts for kind, texts in tomllib.loads(_PROBES.read_text("utf-8")).items() if kind not in measured}
    reviews = [Record(text, product_title=kind) for kind, texts in probes.items() for text in texts]
    of_new, of_current, of_shipped = score_pages([new, current, load_model(PRETRAINED)], reviews)
    kinds, products = list(probes), product_numbers(reviews)
    has_moved_on = _between(of_current, of_shipped, kinds, products).too_far
    return _between(of_new, of_current if has_moved_on else of_shipped, kinds, products)


def _between(new: Floats, old: Floats, kinds: list[str], products: Ints) -> Drift:
    (after, gain_after, _), (before, gain_before, _) = new.T, old.T
    moves = np.abs(after - before)
    first, second = np.nonzero(np.triu(products[:, None] == products, 1))
    swaps = (gain_after[first] - gain_after[second]) * (gain_before[first] - gain_before[second]) < 0
    return Drift(kinds, float(moves.mean()), float(swaps.mean()))
