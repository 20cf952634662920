"""The overlapping runs of words by which repeated and copied text is found."""

from collections.abc import Sequence

_WORDS = 3
_CHARACTERS = dict.fromkeys(("zh", "ja", "th"), 7)  # In these languages each character is taken as a word.


def shingles(words: Sequence[str], language: str) -> list[tuple[str, ...]]:
    return list(zip(*(words[start:] for start in range(_CHARACTERS.get(language, _WORDS))), strict=False))
