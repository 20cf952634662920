"""Spots text that is there to be counted rather than read: word salad, keyword lists and repeated sentences."""

from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats
from ..scoring.lexicon import UNKNOWN, Batch, Weights
from ..text.phrases import Matches
from ..text.tokens import NUMBER, STOP

PRIOR_COUNT = 2  # Added to a pair's seen and expected counts, so that rare words say little either way.


class Stuffing(NamedTuple):
    garbled_sentences: Bools
    jumbled: Bools  # Per review, as is the next.
    repetitive: Bools


def fluency(batch: Batch, word_order: Weights) -> Floats:
    """For each word, the log of how much more often it follows the one before it than chance would have it.

    `word_order.pairs` holds that for known pairs. The product of two of `word_order.words` is their count by chance.
    """
    result = word_order.wide_pairs.take(batch.pair)
    unseen = np.flatnonzero((batch.pair == UNKNOWN) & (batch.tokens.breaks != STOP))
    expected = word_order.wide_words.take(batch.word[unseen - 1]) * word_order.wide_words.take(batch.word[unseen])
    result[unseen] = -np.log1p(expected / PRIOR_COUNT)
    # Marks such as "Battery 4.5 Camera 5" are no sentence, and no stuffing either.
    figures = np.flatnonzero(batch.tokens.keys[:-1] == NUMBER)
    beside = np.concatenate([figures, figures + 1])
    beside = beside[batch.tokens.breaks[beside] != STOP]
    result[beside] = np.maximum(result[beside], 0.5)
    return result


def find_stuffing(batch: Batch, fluent: Floats, mentions: Matches, repeated_words: Bools) -> Stuffing:
    tokens = batch.tokens
    words = tokens.lengths
    by_sentence = tokens.per_sentence(fluent)
    garbled = (tokens.sentence_lengths >= 8) & (by_sentence < 0)
    garbled_words = tokens.sentences_per_document(np.where(garbled, tokens.sentence_lengths, 0.0))
    pairs = words - np.diff(tokens.sentence_bounds)
    keywords = np.bincount(tokens.document[mentions.first], minlength=tokens.documents)
    repeated = tokens.per_document(repeated_words)
    # Written English averages about 1.3 a pair and shuffled English about -0.7. A short text is given more slack.
    shuffled = (pairs >= 10) & (tokens.sentences_per_document(by_sentence) < 0.35 * pairs - 2 * np.sqrt(pairs))
    listed = (keywords >= np.maximum(0.48 * words, 10)) | (keywords >= np.maximum(0.85 * words, 7))
    return Stuffing(
        garbled,
        shuffled | (garbled_words >= np.maximum(0.35 * words, 30)) | listed,
        (repeated >= np.maximum(0.55 * words, 8)) | (repeated >= np.maximum(0.3 * words, 35)),
    )
