"""Decides how much each word of a review may earn, so that substance counts and length does not."""

from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats
from ..text.phrases import Matches
from ..text.tokens import Tokens

_FULL_WORTH_WORDS, _NO_WORTH_WORDS = 220, 340
_FADING = np.interp(np.arange(_NO_WORTH_WORDS + 1), [_FULL_WORTH_WORDS, _NO_WORTH_WORDS], [1, 0])
_FEATURE_LIFT = 1.5  # What naming a feature adds to a sentence's log-odds of being about the product.
_USEFULNESS_LIFT = 2.5  # The same for a point of usefulness, since chatter has little.
_ON_TOPIC_FROM = 0.45  # log-odds; full worth comes one higher
_RETELLING_WORTH = 0.8  # A review of a book or film has to say what happens in it, which reads like any other prose.


class Attention(NamedTuple):
    worth: Floats  # Per word, from 0 to 1.
    words: Floats  # Per review: the summed worth.
    digression: Floats  # Per review: the share of its words that are not about the product.


def topic_odds(tokens: Tokens, topic: Floats, usefulness: Floats, mentions: Matches) -> Floats:
    """For each sentence, the log-odds that it is about the product, given what the two sentence models say of it."""
    features = np.bincount(tokens.sentence[mentions.first], minlength=len(tokens.sentence_starts))
    by_wording = np.maximum(topic + _USEFULNESS_LIFT * (usefulness - 1), -2)
    odds = np.minimum(by_wording + _FEATURE_LIFT * np.minimum(features, 2), 4)
    # A digression runs on for several sentences, while one odd sentence amid talk of the product belongs to it.
    joined = np.diff(tokens.document[tokens.sentence_starts]) == 0
    return _smoothed(_smoothed(odds, joined), joined)


def attend(tokens: Tokens, odds: Floats, garbled: Bools, repeated: Bools, story: bool) -> Attention:
    """`odds` and `garbled` have an entry per sentence, and `repeated` one per word."""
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
