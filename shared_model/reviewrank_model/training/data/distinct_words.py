"""Lists the distinct words of a batch."""

import numpy as np

from ...arrays import Ints, run_starts
from ...text.key_table import KeyTable
from ...text.tokens import Tokens

_LONGEST = 16  # A key covers sixteen letters, so longer words can share one.


def distinct_words(tokens: Tokens) -> tuple[list[str], Ints]:
    """The spellings, and each token's place among them. Words that no model keeps are spelled ""."""
    keys = np.sort(tokens.keys)
    keys = keys[run_starts(keys)]
    word = KeyTable(keys).find(tokens.keys)
    example = np.empty(len(keys), np.intp)
    example[word] = np.arange(len(word))
    return [w if w.isascii() and len(w) <= _LONGEST else "" for w in tokens.spell(example)], word
