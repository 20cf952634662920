"""Decides how much each word of a review may earn, so that substance counts and length does not."""

from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats
from .lexicon import Batch, Weights
from .phrases import Matches

_FULL_WORTH_WORDS, _NO_WORTH_WORDS = 220, 340
_FEATURE_LIFT = 2.0  # What naming a feature adds to a sentence's log-odds of being about the product.


class Attention(NamedTuple):
    worth: Floats  # Per word, from 0 to 1.
    words: Floats  # Per review: the summed worth.
    digression: Floats  # Per review: the share of its words that are not about the product.


def attend(batch: Batch, topic: Weights, mentions: Matches, garbled_sentences: Bools, repeated: Bools) -> Attention:
    tokens = batch.tokens
    features = np.bincount(tokens.sentence[mentions.first], minlength=len(tokens.sentence_starts))
    odds = topic.of_sentences(batch) + _FEATURE_LIFT * np.minimum(features, 2)
    on_topic = np.clip(np.minimum(odds, _with_neighbours(odds, batch)) / 2, 0, 1) * ~garbled_sentences

    position = np.arange(len(tokens.keys)) - np.repeat(tokens.bounds[:-1], tokens.lengths)
    fading = np.interp(np.arange(_NO_WORTH_WORDS + 1), [_FULL_WORTH_WORDS, _NO_WORTH_WORDS], [1, 0])
    worth = np.repeat(on_topic, tokens.sentence_lengths) * fading.take(position, mode="clip")
    worth[repeated] = 0
    off_topic = tokens.sentences_per_document((1 - on_topic) * tokens.sentence_lengths)
    return Attention(worth, tokens.per_document(worth), off_topic / np.maximum(tokens.lengths, 1))


def _with_neighbours(odds: Floats, batch: Batch) -> Floats:
    """Digressions run on for several sentences, so a sentence amid them needs more to count."""
    document = batch.tokens.document[batch.tokens.sentence_starts]
    capped = np.clip(odds, -2, 4)
    total = capped.copy()
    joined = document[1:] == document[:-1]
    total[1:] += np.where(joined, capped[:-1], capped[1:]) / 2
    total[:-1] += np.where(joined, capped[1:], capped[:-1]) / 2
    total[:1] += capped[:1] / 2
    total[-1:] += capped[-1:] / 2
    return total / 2
