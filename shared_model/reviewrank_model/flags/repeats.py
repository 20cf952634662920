"""Finds text that is said again: within one review, or by a near-copy of another."""

import numpy as np

from ..arrays import Bools, Ints, run_numbers, run_starts
from ..text.tokens import Tokens, join_keys

_SHORTEST_COPY = 6  # Triples. Different people often write the same few words.


class Repeats:
    """Every run of three words in the batch, sorted once so that equal runs stand together in the order of the text."""

    def __init__(self, tokens: Tokens) -> None:
        keys, document = tokens.keys, tokens.document
        low_bits = np.uint64((1 << len(keys).bit_length()) - 1)
        triples = join_keys(join_keys(keys[:-2], keys[1:-1]), keys[2:])
        packed = triples & ~low_bits | np.arange(2, len(triples) + 2, dtype=np.uint64)
        packed = np.sort(packed[document[:-2] == document[2:]])

        same = (packed[1:] ^ packed[:-1]) <= low_bits
        shared = (
            np.flatnonzero(np.append(same, False) | np.append(False, same)) if len(packed) else np.empty(0, np.intp)
        )
        word = (packed[shared] & low_bits).astype(np.intp)
        is_first = ~np.append(False, same)[shared]
        again = ~is_first & (document[word] == np.roll(document[word], 1))

        self.words: Bools = np.zeros(len(keys), np.bool_)  # The words that end a triple which their review has said.
        self.words[word[again]] = True
        self._triples = np.maximum(tokens.lengths - 2, 0) - tokens.per_document(self.words)
        self._sharers, self._starts = document[word[~again]], np.flatnonzero(is_first[~again])

    def near_copies(self, order: Ints) -> Bools:
        """The reviews that have over half their triples from one that comes earlier in `order`."""
        count = len(order)
        copies = np.zeros(count, np.bool_)
        if not len(self._sharers):
            return copies
        place = np.argsort(order)[self._sharers]
        owner = np.minimum.reduceat(place, self._starts)[run_numbers(self._starts, len(place))]
        borrowings = np.sort((self._sharers * count + owner)[owner != place])
        starts = run_starts(borrowings)
        borrower, borrowed = borrowings[starts] // count, np.diff(starts, append=len(borrowings))
        copies[borrower[borrowed >= np.maximum(self._triples[borrower] / 2 + 2, _SHORTEST_COPY)]] = True
        return copies
