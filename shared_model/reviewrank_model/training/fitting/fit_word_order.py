"""Learns which words follow which, for telling written text from word salad."""

from collections.abc import Sequence

import numpy as np

from ...flags.stuffing import PRIOR_COUNT
from ...reading.record import Record
from ...scoring.lexicon import Lexicon, Weights
from ..data.token_batches import token_batches


def fit_word_order(lexicon: Lexicon, records: Sequence[Record]) -> Weights:
    words, pairs = np.zeros(len(lexicon.words)), np.zeros(len(lexicon.pairs))
    for tokens in token_batches(records):
        batch = lexicon.read(tokens)
        words += np.bincount(batch.word + 1, minlength=len(words) + 1)[1:]
        pairs += np.bincount(batch.pair + 1, minlength=len(pairs) + 1)[1:]
    by_chance = words / np.sqrt(max(words.sum(), 1))
    surprise = np.log((pairs + PRIOR_COUNT) / (by_chance[lexicon.pairs].prod(axis=1) + PRIOR_COUNT))
    return Weights(np.append(by_chance, 0)[None].astype(np.float16), np.append(surprise, 0).astype(np.float16))
