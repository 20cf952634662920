"""The default ranking: a weighted sum of a few signals, stated as a percentile."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from .evidence import Evidence
from .gain import GainTable
from .inforank import information
from .lexicon import Weights
from .style import style

_COUNTED_FROM = 0.5  # The worth at which a word counts for gain and InfoRank, which take a word whole or not at all.
_USEFUL_FROM = 0.7  # On the 0 to 2 scale of the rated sentences.


@dataclass(frozen=True)
class Blend:
    weights: dict[str, float]  # By signal.
    percentiles: Floats  # The sum at evenly spaced ranks of a broad sample of reviews, strictly rising.

    def total(self, signals: Mapping[str, Floats]) -> Floats:
        total: Floats = np.sum([weight * signals[name] for name, weight in sorted(self.weights.items())], axis=0)
        return total

    def percentile(self, totals: Floats) -> Floats:
        """From 0 to 100. Totals past either end of the sample still keep their order."""
        ranks = 100 * (np.arange(len(self.percentiles)) + 0.5) / len(self.percentiles)
        below, above = np.maximum(self.percentiles[0] - totals, 0), np.maximum(totals - self.percentiles[-1], 0)
        tails = ranks[0] * (above / (1 + above) - below / (1 + below))
        scores: Floats = np.interp(totals, self.percentiles, ranks) + tails
        return scores


def vote_scale(evidence: Evidence) -> Floats:
    """What each review's summed vote weights are multiplied by, in training and in scoring."""
    scale: Floats = 2.8 * (evidence.attention.words + 10) ** -0.75
    return scale


def measure(evidence: Evidence, gain: GainTable, votes: Weights) -> dict[str, Floats]:
    """The signals of each review. All but `digression` read only the words that `attention` lets earn."""
    batch, attention, tokens = evidence.batch, evidence.attention, evidence.batch.tokens
    counted = attention.worth >= _COUNTED_FROM
    mentions = evidence.count(evidence.cell[counted[evidence.mentions.first]])
    useful = np.clip(evidence.usefulness - _USEFUL_FROM, 0, 1)
    sentence_worth = tokens.per_sentence(attention.worth) / tokens.sentence_lengths
    return {
        "votes": tokens.per_document(votes.of(batch.word, batch.pair) * attention.worth) * vote_scale(evidence),
        "usefulness": np.log1p(tokens.sentences_per_document(useful * sentence_worth)),
        "gain": gain.normalise(gain.score(batch, counted)),
        "information": information(mentions, evidence.feature_weights, np.zeros_like(tokens.lengths)) / 100,
        "words": np.log1p(attention.words / 10),
        "style": style(batch, evidence.fluency, attention),
        "digression": attention.digression,
    }
