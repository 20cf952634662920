"""Chooses the words and word pairs that a model knows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from ...scoring.gain import GainTable
from ...scoring.lexicon import UNKNOWN, Lexicon, pair_codes
from ...scoring.vote_weights import VoteWeights
from ...storage.model_file import Model
from ...text.words import STOP
from ..data.term_counts import is_kept

# Together these keep the model file under 5 MB.
MOST_WORDS, MOST_PAIRS = 45_000, 200_000
# What a refresh may add to those of the current model. The file numbers words in 16 bits.
_MOST_NEW_WORDS, _MOST_NEW_PAIRS = 10_000, 40_000
_LEAST_PAIR_COUNT = 3
_REVIEWS_AT_ONCE = 5_000
_NO_PAIRS = np.empty((0, 2), np.uint16)


def fit_lexicon(reviews: Sequence[str], base: Lexicon | None = None) -> Lexicon:
    """The commonest words, and the commonest pairs of them. Those of `base` keep their places at the front.

    Each review is its words with spaces between them, which takes a tenth of the memory of a list.
    """
    kept_words = base.words[:MOST_WORDS] if base else []
    kept_pairs = base.pairs[base.pairs.max(axis=1) < MOST_WORDS][:MOST_PAIRS] if base else _NO_PAIRS
    more_words, more_pairs = (_MOST_NEW_WORDS, _MOST_NEW_PAIRS) if base else (MOST_WORDS, MOST_PAIRS)

    counts = Counter(chain.from_iterable(map(str.split, reviews)))
    candidates = filter(is_kept, counts.keys() - set(kept_words))
    new_words = sorted(candidates, key=lambda word: (-counts[word], word))[:more_words]
    partial = Lexicon(kept_words + new_words, kept_pairs)

    unknown = [np.empty(0, np.uint32)]
    for start in range(0, len(reviews), _REVIEWS_AT_ONCE):
        words = partial.number_words(f" {STOP} ".join(reviews[start : start + _REVIEWS_AT_ONCE]).split())
        codes = pair_codes(words[:-1], words[1:])
        unknown.append(codes[(codes >= 0) & (partial.number_pairs(words)[1:] == UNKNOWN)].astype(np.uint32))
    codes, pair_counts = np.unique(np.concatenate(unknown), return_counts=True)
    commonest = np.argsort(-pair_counts, kind="stable")[:more_pairs]
    codes = codes[commonest[pair_counts[commonest] >= _LEAST_PAIR_COUNT]]
    new_pairs = np.stack([codes >> 16, codes & 0xFFFF], axis=1).astype(np.uint16)
    return Lexicon(partial.words, np.concatenate([kept_pairs, new_pairs]))


def carry_over(model: Model, lexicon: Lexicon) -> tuple[GainTable, VoteWeights]:
    """A model's parts on another lexicon. New words and pairs get no weight."""
    words = np.append(model.lexicon.number_words(lexicon.words), UNKNOWN)
    pairs = np.append(model.lexicon.number_pairs(words[lexicon.pairs].ravel())[1::2], UNKNOWN)
    votes = VoteWeights(model.votes.words[words], model.votes.pairs[pairs], model.votes.bias)
    return replace(model.gain, term_of_word=model.gain.term_of_word[words]), votes
