"""How far a new model moves the scores of kinds of product that its data says nothing about.

No real reviews ship with ReviewRank, so accuracy on those kinds cannot be measured. But data with no
camera reviews has no reason to change how those are scored, and measuring a change needs no labels.
"""

import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import numpy as np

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
    shipped = load_model(PRETRAINED)
    return _between(new, current if _between(current, shipped, measured).too_far else shipped, measured)


def _between(new: Model, old: Model, measured: Collection[str]) -> Drift:
    probes = {kind: texts for kind, texts in tomllib.loads(_PROBES.read_text("utf-8")).items() if kind not in measured}
    reviews = [Record(text, product_title=kind) for kind, texts in probes.items() for text in texts]
    (after, gain_after, _), (before, gain_before, _) = score_pages([new, old], reviews).transpose(0, 2, 1)
    moves = np.abs(after - before)
    products = product_numbers(reviews)
    first, second = np.nonzero(np.triu(products[:, None] == products, 1))
    swaps = (gain_after[first] - gain_after[second]) * (gain_before[first] - gain_before[second]) < 0
    return Drift(list(probes), float(moves.mean()), float(swaps.mean()))
