"""Chooses the words and word pairs that a model knows."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..arrays import Ints
from ..lexicon import UNKNOWN, Batch, Lexicon
from ..text import STOP, Titled
from .batches import map_batches, token_batches
from .words import distinct_words

# Together these keep the model file under 5 MB.
MOST_WORDS = 45_000
MOST_PAIRS = 200_000
_LEAST_PAIR_COUNT = 3


def fit_lexicon(reviews: Sequence[Titled]) -> Lexicon:
    """The commonest words, and the commonest pairs of them."""
    counts: Counter[str] = Counter()
    for tokens in token_batches(reviews):
        spellings, word = distinct_words(tokens)
        counts.update(dict(zip(spellings, np.bincount(word).tolist(), strict=True)))
    words = sorted(counts.keys() - {""}, key=lambda word: (-counts[word], word))[:MOST_WORDS]
    single = Lexicon(" ".join(words), np.empty((0, 2), np.int32))

    codes, pair_counts = np.unique(map_batches(_pair_codes, single, reviews), return_counts=True)
    commonest = np.argsort(-pair_counts, kind="stable")[:MOST_PAIRS]
    codes = codes[commonest[pair_counts[commonest] >= _LEAST_PAIR_COUNT]]
    return Lexicon(single.spellings, np.stack(np.divmod(codes, MOST_WORDS), axis=1).astype(np.int32))


def _pair_codes(batch: Batch) -> Ints:
    before = np.roll(batch.word, 1)
    known = (before != UNKNOWN) & (batch.word != UNKNOWN) & (batch.tokens.breaks != STOP)
    codes: Ints = (before * MOST_WORDS + batch.word)[known].astype(np.int32)
    return codes
