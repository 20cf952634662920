"""Turns runs of words into the sparse rows that linear models are fitted to, and the result back into Weights."""

import numpy as np
from scipy import sparse

from ...arrays import Floats, Ints
from ...scoring.lexicon import UNKNOWN, Batch, Lexicon, Weights


class Bags:
    """A column per word (in each of `word_rows` senses), then one per pair."""

    def __init__(self, lexicon: Lexicon, word_rows: int = 1, pairs: bool = True) -> None:
        self.row_size = len(lexicon.words) + 1
        self._words = word_rows * self.row_size
        self.columns = self._words + len(lexicon.pairs) * pairs

    def of_words(self, word: Ints, pair: Ints) -> sparse.csr_array:
        """A row for each word of a batch."""
        known = np.stack([(word + 1) % self.row_size != 0, (pair != UNKNOWN) & (self.columns > self._words)], axis=1)
        columns = np.stack([word, pair + self._words], axis=1)[known].astype(np.int32)
        starts = np.concatenate([[0], np.cumsum(known.sum(axis=1))]).astype(np.int32)
        return sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), (len(word), self.columns))

    def of_sentences(self, batch: Batch) -> sparse.csr_array:
        """A row for each sentence, as `Weights.of_sentences` scores it."""
        starts, lengths = batch.tokens.sentence_starts, batch.tokens.sentence_lengths
        return spans(starts, starts + lengths, lengths**-0.5, len(batch.word)) @ self.of_words(batch.word, batch.pair)

    def pair_scale(self, factor: float) -> Floats:
        """Column scales that hold pairs back more than words, since each pair is seen less often."""
        return np.where(np.arange(self.columns) < self._words, 1, factor).astype(np.float32)

    def weights(self, coefficients: Floats, bias: float = 0.0) -> Weights:
        words, pairs = coefficients[: self._words].reshape(-1, self.row_size), np.append(coefficients[self._words :], 0)
        return Weights(words.astype(np.float16), pairs.astype(np.float16), round(float(bias), 4))

    def coefficients(self, weights: Weights) -> Floats:
        return np.concatenate([weights.wide_words.ravel(), weights.wide_pairs[:-1]])


def spans(first: Ints, stop: Ints, weight: Floats, words: int) -> sparse.csr_array:
    """The matrix that sums each run of rows from `first` up to `stop`, times its weight."""
    sizes = stop - first
    starts = np.concatenate([[0], np.cumsum(sizes)])
    columns = np.arange(starts[-1]) + np.repeat(first - starts[:-1], sizes)
    values = np.repeat(weight, sizes).astype(np.float32)
    return sparse.csr_array((values, columns.astype(np.int32), starts.astype(np.int32)), (len(first), words))
