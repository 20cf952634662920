"""Splits a text into the words that the dictionaries, the helpfulness gain and the vote weights read."""

import re
import unicodedata
from typing import Protocol

from .normalise import normalise

# Punctuation stays in a list of words, as one of these, so that no phrase is matched across it.
STOP, PAUSE = ".", ","
NUMBER, PRICE = "0", "$"  # Stand for any number and any price.

_UNSPACED = "\u0e00-\u0e7f\u3041-\u30fa\u30fc\u3400-\u9fff"  # Thai, Japanese and Chinese: each character is a word.
_RUN = "[a-z0-9$\xdf-\xf6\xf8-\u0dff\u1000-\u1fff\uac00-\ud7a3]++"  # Unlike \w, this has the vowel signs of Hindi.
_WORD = re.compile(rf"{_RUN}(?:(?:(?<!\d)'(?=[a-z])|(?<=\d)[.,](?=\d)){_RUN})*|[.,{_UNSPACED}]")


def _folding_table() -> dict[int, str]:
    plain = {point: unicodedata.normalize("NFKD", chr(point))[0] for point in range(0xC0, 0x250)}
    marks = dict.fromkeys("!?\n•|。।؟", STOP) | dict.fromkeys(";:()[]–—、،", PAUSE) | dict.fromkeys("£€¥₹", PRICE)
    return {point: letter for point, letter in plain.items() if letter.isascii()} | str.maketrans(marks)


_FOLD = _folding_table()


class Titled(Protocol):
    @property
    def title(self) -> str | None: ...
    @property
    def text(self) -> str: ...


def find_words(normalised: str) -> list[str]:
    """In lower case and without accents."""
    return [word if word[0] > "9" else _figure(word) for word in _WORD.findall(_fold(normalised))]


def word_spans(normalised: str) -> list[tuple[int, int]]:
    """Where each of `find_words` is."""
    return [match.span() for match in _WORD.finditer(_fold(normalised))]


def words_of(text: str) -> list[str]:
    return find_words(normalise(text).text)


def review_words(review: Titled) -> list[str]:
    """A review's title is read as its first sentence."""
    return [*words_of(review.title), STOP, *words_of(review.text)] if review.title else words_of(review.text)


def without_punctuation(words: list[str]) -> list[str]:
    return [word for word in words if word != STOP and word != PAUSE]


def _fold(text: str) -> str:
    """Keeps every character in its place. Some dumps split "don't" as "do n't"."""
    return text.translate(_FOLD).lower().replace(" n't", "n't ")


def _figure(word: str) -> str:
    if PRICE in (word[0], word[-1]):
        return PRICE
    return NUMBER if word[-1].isdigit() else word
