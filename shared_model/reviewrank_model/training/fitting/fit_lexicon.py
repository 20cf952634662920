"""Chooses the words and word pairs that a model knows."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ...arrays import Ints
from ...scoring.lexicon import UNKNOWN, Batch, Lexicon
from ...text.tokens import STOP, Titled
from ..data.distinct_words import distinct_words
from ..data.token_batches import map_batches, token_batches

# Together these keep the model file under 5 MB.
MOST_WORDS, MOST_PAIRS = 45_000, 200_000
# What a refresh may add to those of the current model. The file numbers words in 16 bits.
_MOST_NEW_WORDS, _MOST_NEW_PAIRS = 10_000, 40_000
_LEAST_PAIR_COUNT = 3
_NO_PAIRS = np.empty((0, 2), np.uint16)


def fit_lexicon(reviews: Sequence[Titled], base: Lexicon | None = None) -> Lexicon:
    """The commonest words, and the commonest pairs of them. Those of `base` keep their places at the front."""
    kept_words = base.words[:MOST_WORDS] if base else []
    kept_pairs = base.pairs[base.pairs.max(axis=1) < MOST_WORDS][:MOST_PAIRS] if base else _NO_PAIRS
    more_words, more_pairs = (_MOST_NEW_WORDS, _MOST_NEW_PAIRS) if base else (MOST_WORDS, MOST_PAIRS)

    counts: Counter[str] = Counter()
    for tokens in token_batches(reviews):
        spellings, word = distinct_words(tokens)
        counts.update(dict(zip(spellings, np.bincount(word).tolist(), strict=True)))
    new_words = sorted(counts.keys() - {"", *kept_words}, key=lambda word: (-counts[word], word))[:more_words]
    partial = Lexicon(" ".join(kept_words + new_words), kept_pairs)

    codes, pair_counts = np.unique(map_batches(_new_pairs, partial, reviews), return_counts=True)
    commonest = np.argsort(-pair_counts, kind="stable")[:more_pairs]
    codes = codes[commonest[pair_counts[commonest] >= _LEAST_PAIR_COUNT]]
    new_pairs = np.stack([codes >> 16, codes & 0xFFFF], axis=1).astype(np.uint16)
    return Lexicon(partial.spellings, np.concatenate([kept_pairs, new_pairs]))


def _new_pairs(batch: Batch) -> Ints:
    before = np.roll(batch.word, 1)
    new = (before != UNKNOWN) & (batch.word != UNKNOWN) & (batch.pair == UNKNOWN) & (batch.tokens.breaks != STOP)
    codes: Ints = (before << 16 | batch.word)[new].astype(np.uint32)
    return codes
