"""The words and word pairs that a model knows, and weights over them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints, Keys
from ..text.key_table import KeyTable
from ..text.tokens import STOP, Tokens, join_keys, tokenise
from ..text.word_classes import Classes, word_classes

UNKNOWN = -1  # Every per-word and per-pair array has one more entry at its end, which this index reads.


@dataclass(frozen=True)
class Batch:
    """Tokens as a model reads them."""

    tokens: Tokens
    word: Ints  # Each word's place in the lexicon, or UNKNOWN.
    pair: Ints  # The same for the pair that the word forms with the one before it in its sentence.

    @cached_property
    def classes(self) -> Classes:
        return word_classes(self.tokens)


@dataclass(frozen=True)
class Lexicon:
    """Words are kept as text rather than as keys, so that a stored model does not depend on the hash function."""

    spellings: str  # Separated by spaces.
    pairs: Ints  # A row of two word numbers per pair.

    @cached_property
    def words(self) -> list[str]:
        return self.spellings.split()

    @cached_property
    def _tables(self) -> list[KeyTable]:
        return [KeyTable(keys) for keys in self._keys()]

    def _keys(self) -> tuple[Keys, Keys]:
        keys = tokenise([self.spellings]).keys
        return keys, join_keys(keys.take(self.pairs[:, 0]), keys.take(self.pairs[:, 1]))

    def places_of(self, other: "Lexicon") -> list[Ints]:
        """Where the other's words are here, and where its pairs are. Each array ends with the entry for UNKNOWN."""
        return [np.append(table.find(keys), UNKNOWN) for table, keys in zip(self._tables, other._keys(), strict=True)]

    def read(self, tokens: Tokens) -> Batch:
        words, pairs = self._tables
        pair = pairs.find(join_keys(np.roll(tokens.keys, 1), tokens.keys))
        pair[tokens.breaks == STOP] = UNKNOWN
        return Batch(tokens, words.find(tokens.keys), pair)


@dataclass(frozen=True)
class Weights:
    """A linear model over a lexicon.

    The weights are half-precision, so their sums in double precision are exact: a review's score cannot depend on
    what comes before it in the batch.
    """

    words: Floats
    pairs: Floats  # Only the entry for UNKNOWN, in a model of single words.
    bias: float = 0.0

    @cached_property
    def wide_words(self) -> Floats:
        return self.words.astype(np.float64)

    @cached_property
    def wide_pairs(self) -> Floats:
        return self.pairs.astype(np.float64)

    def of(self, word: Ints, pair: Ints) -> Floats:
        """What each word adds."""
        added = self.wide_words.take(word)
        if self.pairs.size > 1:
            added += self.wide_pairs.take(pair)
        return added

    def of_sentences(self, batch: Batch) -> Floats:
        tokens = batch.tokens
        return self.bias + tokens.per_sentence(self.of(batch.word, batch.pair)) / np.sqrt(tokens.sentence_lengths)
