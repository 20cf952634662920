"""The default ranking: a weighted sum of a few signals, stated as a percentile."""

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
from .vote_weights import VoteWeights, fade

BLEND = Path(__file__).parents[1] / "pretrained" / "blend.json"
WORD_SIGNALS = ("gain", "votes")
_TOKENS_PER_WORD = 1.3
_HALF_TRUSTED = 70  # Words. Few short reviews get votes, so on those the vote weights are mostly noise.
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


def sentence_worth(evidence: Evidence) -> Floats:
    """From 0 to 1: how much each sentence's words may earn. Those of an empty verdict earn nothing."""
    return _faded(evidence, evidence.worth * evidence.sentences["specificity"].clip(0, 1), _TOKENS_PER_WORD)


def _faded(evidence: Evidence, worth: Floats, tokens_per_word: float) -> Floats:
    words = worth * evidence.sentences["tokens"] / tokens_per_word
    faded: Floats = worth * fade(words.cumsum() - words)
    return faded


def meaning_signals(
    evidence: Evidence, worth: Floats, finder: FeatureFinder, mentions: Sequence[Mention]
) -> dict[str, float]:
    """The signals that the sentence model gives, in any language."""
    counted = [mention for mention in mentions if worth[evidence.sentence_of_clause[mention.clause]] >= _COUNTED_FROM]
    usefulness = (evidence.sentences["usefulness"] - _USEFUL_FROM).clip(0)
    return {
        # Empty verdicts count here, as people rated them, so there is half as much room again before the fade.
        "usefulness": float(np.log1p(_faded(evidence, evidence.worth, 1.5 * _TOKENS_PER_WORD) @ usefulness)),
        "specificity": float((evidence.worth * evidence.sentences["specificity"].clip(0, 3)).max(initial=0)),
        "information": information(finder.count(counted), finder.weights, sentences=0) / 100,
    }


def word_signals(
    evidence: Evidence, worth: Floats, lexicon: Lexicon, gain: GainTable, votes: VoteWeights
) -> dict[str, float]:
    words = lexicon.number_words([word for sentence in evidence.words for word in sentence])
    sizes = [len(sentence) for sentence in evidence.words]
    word_worth = worth.repeat(sizes)
    trust = float(word_worth.sum() / (word_worth.sum() + _HALF_TRUSTED))
    return {
        "gain": gain.normalise(gain.score(words[evidence.worth.repeat(sizes) >= _COUNTED_FROM])),
        "votes": trust * votes.score(words, lexicon.number_pairs(words), word_worth),
    }
