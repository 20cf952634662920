"""Places words that are used alike near each other, so that what is learned of one carries over to the others."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from ..arrays import Floats
from ..lexicon import UNKNOWN, Batch, Lexicon
from ..text import Titled
from .batches import token_batches

_DIMENSIONS = 128
_CONTEXT_WORDS = 6_000  # The commonest ones.
_REACH = 3  # words


def word_vectors(lexicon: Lexicon, reviews: Sequence[Titled]) -> Floats:
    """A unit row per word, and one of zeros for UNKNOWN: the SVD of positive pointwise mutual information."""
    shape = (len(lexicon.words) + 1, _CONTEXT_WORDS)
    counts = sum(_neighbours(lexicon.read(tokens), shape) for tokens in token_batches(reviews))
    table = sparse.coo_array(counts)
    of_word, of_context = table.sum(axis=1), table.sum(axis=0) ** 0.75
    table.data = np.maximum(np.log(table.data / of_word[table.row] / of_context[table.col] * of_context.sum()), 0)
    table.eliminate_zeros()
    directions, sizes, _ = randomized_svd(table.tocsr(), _DIMENSIONS, n_iter=2, random_state=0)
    vectors = directions * np.sqrt(sizes)
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-3)
    return unit


def _neighbours(batch: Batch, shape: tuple[int, int]) -> sparse.csr_array:
    """How often each word stands near each context word in a sentence."""
    word, sentence = batch.word.astype(np.int32), batch.tokens.sentence
    pairs = [np.stack([word[d:], word[:-d]])[:, sentence[d:] == sentence[:-d]] for d in range(1, _REACH + 1)]
    words, contexts = np.concatenate([*pairs, *(pair[::-1] for pair in pairs)], axis=1)
    kept = (words != UNKNOWN) & (contexts != UNKNOWN) & (contexts < _CONTEXT_WORDS)
    return sparse.csr_array((np.ones(kept.sum(), np.float32), (words[kept], contexts[kept])), shape)
