"""The one tokeniser, for serving and training.

A whole batch is split at once, in numpy, and each word becomes a 64-bit key. No Python object is made per word,
which is where the speed of the analysis comes from.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ..arrays import Bools, Floats, Ints, Keys, run_numbers, run_sums

# What stands before a word, weakest first.
SPACE, PAUSE, STOP = 0, 1, 2

# Each character is folded to one byte: a mark below, a digit, a lower-case letter, or OTHER_SCRIPT and up.
_POINT, _COMMA, _APOSTROPHE, _CURRENCY = 3, 4, 5, ord("$")
OTHER_SCRIPT = 128
_MARKS = {
    PAUSE: ";:()[]–—，、；",
    STOP: "!?\n\r…•|。！？",
    _POINT: ".",
    _COMMA: ",",
    _APOSTROPHE: "'’`´ʼ",
    _CURRENCY: "$£€¥₹",
}
_BREAK_OF_MARK = np.array([SPACE, PAUSE, STOP, STOP, PAUSE, SPACE], np.uint8)
_UNFOLD = bytes.maketrans(bytes([_POINT, _COMMA, _APOSTROPHE]), b".,'")
_FIRST_BYTES = np.array([(1 << 8 * count) - 1 for count in range(9)], np.uint64)
_MIX, _REMIX = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xD6E8FEB86659FD93)
NUMBER, PRICE = np.uint64(0xB5AD4ECEDA1CE2A9), np.uint64(0x2545F4914F6CDD1D)


def _folding_table() -> NDArray[np.uint8]:
    points = np.arange(0x10000, dtype=np.uint32)
    table = np.where(np.char.isalpha(points.view("U1")), OTHER_SCRIPT + points % 128, 0).astype(np.uint8)
    for point in [*range(0x250), *range(0xFF10, 0xFF5B)]:  # Latin letters, full-width ones too, lose their accents.
        plain = unicodedata.normalize("NFKD", chr(point))[0].lower()
        if plain.isascii() and plain.isalnum():
            table[point] = ord(plain)
    for mark, characters in _MARKS.items():
        table[[ord(character) for character in characters]] = mark
    return table


_FOLD = _folding_table()


class Titled(Protocol):
    @property
    def title(self) -> str | None: ...
    @property
    def text(self) -> str: ...


@dataclass(frozen=True)
class Tokens:
    """The words of a batch of documents. Every array but `bounds` has one entry per word."""

    text: str  # The documents, joined.
    letters: NDArray[np.uint8]  # `text`, folded to a byte per character.
    starts: Ints  # Where the word is in `text`.
    ends: Ints
    keys: Keys  # Equal for equal words, whatever their case and accents. Numbers share one key, prices another.
    breaks: NDArray[np.uint8]  # SPACE, PAUSE or STOP. A document starts with a STOP.
    capitals: Bools  # Whether the word ends in a capital, as a shouted one does.
    bounds: Ints  # Document d has the words from bounds[d] up to bounds[d + 1].

    @property
    def documents(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def lengths(self) -> Ints:
        """The number of words in each document."""
        return np.diff(self.bounds)

    @cached_property
    def document(self) -> Ints:
        return np.repeat(np.arange(self.documents), self.lengths)

    @cached_property
    def sentence_starts(self) -> Ints:
        """The first word of each sentence."""
        return np.flatnonzero(self.breaks == STOP)

    @cached_property
    def sentence(self) -> Ints:
        """Each word's sentence, numbered through the whole batch."""
        return run_numbers(self.sentence_starts, len(self.keys))

    @cached_property
    def sentence_lengths(self) -> Ints:
        return np.diff(self.sentence_starts, append=len(self.keys))

    @cached_property
    def sentence_bounds(self) -> Ints:
        """Document d has the sentences from sentence_bounds[d] up to sentence_bounds[d + 1]."""
        return np.searchsorted(self.sentence_starts, self.bounds)

    def per_document(self, of_words: Floats | Bools) -> Floats:
        return run_sums(of_words, self.bounds[:-1])

    def per_sentence(self, of_words: Floats | Bools) -> Floats:
        return run_sums(of_words, self.sentence_starts)

    def sentences_per_document(self, of_sentences: Floats) -> Floats:
        return run_sums(of_sentences, self.sentence_bounds[:-1])

    def quote(self, first: Ints, stop: Ints) -> list[str]:
        """The text of each run of words from `first` up to `stop`, as it was written."""
        text = self.text
        return [text[a:b] for a, b in zip(self.starts[first].tolist(), self.ends[stop - 1].tolist(), strict=True)]

    def spell(self, words: Ints) -> list[str]:
        """The given words in lower case without accents; "0" for any number and "$" for any price."""
        letters = self.letters.tobytes().translate(_UNFOLD).decode("latin-1")
        places = zip(self.starts[words].tolist(), self.ends[words].tolist(), self.keys[words].tolist(), strict=True)
        shared = {int(NUMBER): "0", int(PRICE): "$"}
        return [shared.get(key) or letters[start:end] for start, end, key in places]


def join_keys(first: Keys, second: Keys) -> Keys:
    """The key of one word or phrase followed by another."""
    return ((first >> np.uint64(29) ^ first) * _REMIX + second) * _MIX


def tokenise(documents: Sequence[str]) -> Tokens:
    # Each document follows a line break. The padding lets the last word be read eight bytes at a time.
    text = "\n".join(["", *documents, " " * 8])
    # Some dumps split "don't" as "do n't". Moving the space keeps every other word in its place.
    points = np.frombuffer(text.replace(" n't", "n't ").encode("utf-32-le", "surrogatepass"), "<u4")
    letters = _FOLD.take(points, mode="clip")
    in_word = letters >= _CURRENCY
    marks = np.flatnonzero((letters != 0) & ~in_word)
    inner = _inside_word(letters, marks)
    in_word[marks[inner]] = True
    edges = np.flatnonzero(in_word[1:] != in_word[:-1]) + 1
    starts, ends = edges[0::2].copy(), edges[1::2].copy()

    marks = marks[~inner]
    breaks = np.zeros(len(starts) + 1, np.uint8)
    np.maximum.at(breaks, np.searchsorted(starts, marks), _BREAK_OF_MARK[letters[marks]])
    offsets = np.cumsum([0, *(len(document) + 1 for document in documents)])
    keys = _word_keys(letters, starts, ends)
    capitals = points.take(ends - 1) - np.uint32(ord("A")) < 26
    return Tokens(text, letters, starts, ends, keys, breaks[:-1], capitals, np.searchsorted(starts, offsets))


def full_text(review: Titled) -> str:
    """A review's title is read as its first sentence."""
    return f"{review.title}\n{review.text}" if review.title else review.text


def tokenise_reviews(reviews: Iterable[Titled]) -> Tokens:
    return tokenise(list(map(full_text, reviews)))


def _is_digit(letters: NDArray[np.uint8]) -> Bools:
    return (letters >= ord("0")) & (letters <= ord("9"))


def _inside_word(letters: NDArray[np.uint8], marks: Ints) -> Bools:
    """Which marks belong to a word: those of "don't", "3.5" and "1,200"."""
    mark, before, after = letters[marks], letters[marks - 1], letters[marks + 1]
    apostrophe = (mark == _APOSTROPHE) & (before >= ord("a")) & (after >= ord("a"))
    inner: Bools = apostrophe | ((mark == _POINT) | (mark == _COMMA)) & _is_digit(before) & _is_digit(after)
    return inner


def _word_keys(letters: NDArray[np.uint8], starts: Ints, ends: Ints) -> Keys:
    """Hash each word's first eight letters and, for a longer word, its last eight and its length."""
    eights: Keys = np.ndarray(len(letters) - 7, "<u8", letters, strides=(1,))
    sizes = ends - starts
    keys = (eights[starts] & _FIRST_BYTES.take(sizes, mode="clip")) * _MIX
    long = np.flatnonzero(sizes > 8)
    keys[long] = join_keys(keys[long] + sizes[long].astype(np.uint64), eights[ends[long] - 8])

    figures = np.flatnonzero(letters[starts] <= ord("9"))
    first, last = letters[starts[figures]], letters[ends[figures] - 1]
    keys[figures[_is_digit(last)]] = NUMBER
    keys[figures[(first == _CURRENCY) | (last == _CURRENCY)]] = PRICE
    return keys
