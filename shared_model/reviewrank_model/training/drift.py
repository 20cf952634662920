"""How far a new model moves the scores of kinds of product that its data says nothing about.

No real reviews ship with ReviewRank, so accuracy on those kinds cannot be measured. But data that teaches nothing
about cameras has no reason to change how their reviews are scored, and a change needs no labels to be seen.
"""

import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..model import Model
from ..record import Record
from .evaluation.scores import score_pages
from .votes import product_numbers

# Real exports of one kind of product stayed within these. Those with rigged votes that harmed other kinds did not.
MOST_POINTS = 5.0
MOST_SWAPPED = 0.3
_PROBES = Path(__file__).with_name("probes.toml")


class Drift(NamedTuple):
    kinds: list[str]
    points: float  # The mean change of a review's 0-100 score.
    swapped: float  # The share of pairs of reviews that the helpfulness gain now orders the other way.

    @property
    def too_far(self) -> bool:
        return self.points > MOST_POINTS or self.swapped > MOST_SWAPPED


def measure_drift(new: Model, current: Model, measured: Collection[str]) -> Drift:
    """On the probe reviews of every kind but the `measured` ones."""
    probes = {kind: texts for kind, texts in tomllib.loads(_PROBES.read_text("utf-8")).items() if kind not in measured}
    reviews = [Record(text, product_title=kind) for kind, texts in probes.items() for text in texts]
    (after, gain_after, _), (before, gain_before, _) = (score_pages(model, reviews).T for model in (new, current))
    moves = np.nan_to_num(np.abs(after - before), nan=100)  # NaN is a review that is no longer taken for English.
    products = product_numbers(reviews)
    first, second = np.nonzero(np.triu(products[:, None] == products, 1))
    swaps = (gain_after[first] - gain_after[second]) * (gain_before[first] - gain_before[second]) < 0
    return Drift(list(probes), float(moves.mean()), float(swaps.mean()))
