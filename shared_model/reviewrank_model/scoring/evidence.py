"""What is found in a batch of reviews before any is scored. Training and serving both start from here."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..dictionaries import Dictionary
from ..flags.repeats import Repeats
from ..flags.stuffing import Stuffing, find_stuffing, fluency
from ..text.phrases import Matches
from .attention import Attention, attend, topic_odds
from .lexicon import Batch, Weights


class SentenceModels(NamedTuple):
    word_order: Weights
    usefulness: Weights
    topic: Weights


@dataclass(frozen=True)
class Evidence:
    batch: Batch
    mentions: Matches
    cell: Ints  # Each mention's place in a flattened table with a row per review and a column per feature.
    feature_weights: Ints
    fluency: Floats  # Per word.
    usefulness: Floats  # Per sentence, from 0 to 2.
    repeats: Repeats
    stuffing: Stuffing
    attention: Attention

    @property
    def shape(self) -> tuple[int, int]:
        return self.batch.tokens.documents, len(self.feature_weights)

    def count(self, cells: Ints) -> Ints:
        """The table of how often each review mentions each feature, from some or all of `cell`."""
        reviews, features = self.shape
        return np.bincount(cells, minlength=reviews * features).reshape(reviews, features)


def gather(batch: Batch, dictionary: Dictionary, models: SentenceModels) -> Evidence:
    tokens = batch.tokens
    mentions, repeats = dictionary.find(tokens), Repeats(tokens)
    weights = np.array([feature.weight for feature in dictionary.features])
    cell = tokens.document[mentions.first] * len(weights) + mentions.label
    fluent = fluency(batch, models.word_order)
    stuffing = find_stuffing(batch, fluent, mentions, repeats.words)
    usefulness = models.usefulness.of_sentences(batch)
    odds = topic_odds(tokens, models.topic.of_sentences(batch), usefulness, mentions)
    attention = attend(tokens, odds, stuffing.garbled_sentences, repeats.words, dictionary.hints.story)
    return Evidence(batch, mentions, cell, weights, fluent, usefulness, repeats, stuffing, attention)
