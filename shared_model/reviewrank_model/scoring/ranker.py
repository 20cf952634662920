"""The default ranking: a weighted sum of a few signals, stated as a percentile."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from ..arrays import Floats
from .evidence import Evidence
from .features import FeatureFinder, Mention
from .gain import GainTable
from .generic import GenericTest
from .inforank import information
from .lexicon import Lexicon
from .style import calm, spelling
from .vote_weights import VoteWeights, fade

BLEND = Path(__file__).parents[1] / "pretrained" / "blend.json"
WORD_SIGNALS = ("gain", "votes", "spelling")
_TOKENS_PER_STEP = 4  # Of `fade`, which counts words. A word is 1.3 tokens, so sentences fade later than words do.
_HALF_TRUSTED = 40  # Tokens. Few short reviews get votes, so on those the votes and the spelling are mostly noise.
_USEFUL_FROM = 0.7  # On the 0 to 2 scale of the rated sentences.
_COUNTED_FROM = 0.5  # The worth at which a sentence counts for gain and InfoRank, which take it whole or not at all.


class Blend(msgspec.Struct):
    """`scripts/fit_blend.py` fits it."""

    weights: dict[str, float]  # By signal.
    # WORD_SIGNALS exist only in English. Elsewhere their part of the sum is estimated from the rest.
    estimate: dict[str, float]
    estimate_bias: float
    percentiles: list[float]  # The sum at evenly spaced ranks of a broad sample of reviews, strictly rising.
    generic: GenericTest

    def total(self, signals: Mapping[str, float]) -> float:
        known = sum(self.weights[name] * value for name, value in signals.items())
        if len(signals) == len(self.weights):
            return known
        return known + self.estimate_bias + sum(self.estimate[name] * value for name, value in signals.items())

    def percentile(self, totals: Floats) -> Floats:
        """From 0 to 100. Totals past either end of the sample still keep their order."""
        ranks = 100 * (np.arange(len(self.percentiles)) + 0.5) / len(self.percentiles)
        below, above = np.maximum(self.percentiles[0] - totals, 0), np.maximum(totals - self.percentiles[-1], 0)
        tails = ranks[0] * (above / (1 + above) - below / (1 + below))
        scores: Floats = np.interp(totals, self.percentiles, ranks) + tails
        return scores


@cache
def shipped_blend() -> Blend:
    return msgspec.json.decode(BLEND.read_bytes(), type=Blend)


def meaning_signals(evidence: Evidence, finder: FeatureFinder, mentions: Sequence[Mention]) -> dict[str, float]:
    """The signals that the sentence model gives, in any language."""
    sentences, worth = evidence.sentences, _faded(evidence)
    is_counted = (worth * sentences["specificity"].clip(0, 1) >= _COUNTED_FROM)[evidence.sentence_of_clause].tolist()
    counted = [mention for mention in mentions if is_counted[mention.clause]]
    periods = float(worth @ (sentences["weeks"] + sentences["months"] + sentences["years"]))
    return {
        "usefulness": math.log1p(worth @ (sentences["usefulness"] - _USEFUL_FROM).clip(0)),
        "detail": math.log1p(evidence.detail(worth)),
        "time of use": periods / (1 + periods),
        "information": information(finder.count(counted), finder.weights, sentences=0) / 100,
        "calm": calm(evidence, worth),
    }


def word_signals(evidence: Evidence, lexicon: Lexicon, gain: GainTable, votes: VoteWeights) -> dict[str, float]:
    words, sizes = lexicon.number_words([word for own in evidence.words for word in own]), evidence.word_counts
    worth = evidence.worth * evidence.sentences["specificity"].clip(0, 1)  # An empty verdict earns no votes.
    earning, faded = worth * sizes, _faded(evidence)
    word_worth = (worth * fade(earning.cumsum() - earning)).repeat(sizes)
    trust = 1 - _HALF_TRUSTED / (_HALF_TRUSTED + float(faded @ evidence.sentences["tokens"]))
    return {
        "gain": gain.normalise(gain.score(words[evidence.worth.repeat(sizes) >= _COUNTED_FROM])),
        "votes": trust * votes.score(words, lexicon.number_pairs(words), word_worth),
        "spelling": trust * spelling(evidence, faded, words),
    }


def _faded(evidence: Evidence) -> Floats:
    """Each sentence's worth, which falls to none late in a long review."""
    read = evidence.worth * evidence.sentences["tokens"] / _TOKENS_PER_STEP
    faded: Floats = evidence.worth * fade(read.cumsum() - read)
    return faded
