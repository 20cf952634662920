"""Sets the weight of each signal, and the scale that turns their sum into a percentile."""

from collections.abc import Mapping

import numpy as np

from ...arrays import Floats
from ...scoring.ranker import Blend

# Chosen by cross-validation over products. docs/scores.md says how.
WEIGHTS = {
    "votes": 5.5,
    "usefulness": 0.6,
    "gain": 1.4,
    "information": 0.3,
    "words": 0.4,
    "style": 0.7,
    "digression": -0.3,
}
_STEPS = 500


def fit_blend(signals: Mapping[str, Floats]) -> Blend:
    """`signals` are those of a broad sample."""
    totals = Blend(WEIGHTS, np.empty(0)).total(signals)
    percentiles = np.quantile(totals, (np.arange(_STEPS) + 0.5) / _STEPS).round(5)
    return Blend(WEIGHTS, percentiles + 1e-8 * np.arange(_STEPS))


def rescale_blend(base: Blend, base_signals: Mapping[str, Floats], signals: Mapping[str, Floats]) -> Blend:
    """A narrow sample cannot set the scale, so its reviews keep the level that they had before."""
    return Blend(base.weights, base.percentiles + (base.total(signals) - base.total(base_signals)).mean())
