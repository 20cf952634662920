"""Decides how much each word of a review may earn, so that substance counts and length does not."""

from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats
from .lexicon import Batch, Weights
from .phrases import Matches

_FULL_WORTH_WORDS, _NO_WORTH_WORDS = 220, 340
_FADING = np.interp(np.arange(_NO_WORTH_WORDS + 1), [_FULL_WORTH_WORDS, _NO_WORTH_WORDS], [1, 0])
_FEATURE_LIFT = 1.5  # What naming a feature adds to a sentence's log-odds of being about the product.
_ON_TOPIC_FROM = 0.3  # log-odds; full worth comes one higher
_RETELLING_WORTH = 0.8  # A review of a book or film has to say what happens in it, which reads like any other prose.


class Attention(NamedTuple):
    worth: Floats  # Per word, from 0 to 1.
    words: Floats  # Per review: the summed worth.
    digression: Floats  # Per review: the share of its words that are not about the product.


def attend(batch: Batch, topic: Weights, mentions: Matches, garbled: Bools, repeated: Bools, story: bool) -> Attention:
    """`garbled` marks sentences and `repeated` words."""
    tokens = batch.tokens
    features = np.bincount(tokens.sentence[mentions.first], minlength=len(tokens.sentence_starts))
    odds: Floats = np.clip(topic.of_sentences(batch) + _FEATURE_LIFT * np.minimum(features, 2), -2, 4)
    # A digression runs on for several sentences, while one odd sentence amid talk of the product belongs to it.
    joined = np.diff(tokens.document[tokens.sentence_starts]) == 0
    odds = _smoothed(_smoothed(odds, joined), joined)
    on_topic = np.clip(odds - _ON_TOPIC_FROM, _RETELLING_WORTH * story, 1) * ~garbled

    position = np.arange(len(tokens.keys)) - np.repeat(tokens.bounds[:-1], tokens.lengths)
    worth = np.repeat(on_topic, tokens.sentence_lengths) * _FADING.take(position, mode="clip")
    worth[repeated] = 0
    off_topic = tokens.sentences_per_document((1 - on_topic) * tokens.sentence_lengths)
    return Attention(worth, tokens.per_document(worth), off_topic / np.maximum(tokens.lengths, 1))


def _smoothed(values: Floats, joined: Bools) -> Floats:
    """Moves each value a quarter of the way to each neighbour that it is `joined` to."""
    steps = np.diff(values) * joined / 4
    smoothed = values.copy()
    smoothed[:-1] += steps
    smoothed[1:] -= steps
    return smoothed
