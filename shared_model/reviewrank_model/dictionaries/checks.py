"""Finds the terms of a dictionary that would not match what their writer meant."""

import re
from collections.abc import Iterator

from ..errors import ReviewRankError
from .dictionary import Dictionary
from .terms import Terms, count_phrases, phrases_of

MAX_PHRASES = 20_000
MAX_WORDS = 8

# The tokeniser drops other marks, so "c++" would match any "c", and no match crosses a full stop.
_UNMATCHABLE = re.compile(r"[^\w\s'’$£€&/.]|(?<!\d)\.|\.(?!\d)")
_NUMBER_ALONE = re.compile(r"[\d\W_]*\d[\W_]*")
_ANY_WORD = re.compile(r"[^\W_]|[$£€]")


class DictionaryError(ReviewRankError):
    """A dictionary file that cannot be used."""


def check_terms(dictionary: Dictionary) -> None:
    total = 0
    for key, terms in _term_lists(dictionary):
        total += count_phrases(terms)
        if total > MAX_PHRASES:
            raise DictionaryError(f"{key}: the dictionary has over {MAX_PHRASES:,} phrases")
        for phrase in phrases_of(terms):
            if fault := _fault(phrase):
                raise DictionaryError(f'{key}: "{phrase[:60]}" {fault}')
    _check_owners(dictionary)


def _term_lists(dictionary: Dictionary) -> Iterator[tuple[str, Terms]]:
    for key in ("products", "brands", "departments", "cues"):
        yield key, getattr(dictionary.signs, key)
    yield "ignore", dictionary.ignore
    for feature in dictionary.features:
        yield f"features.{feature.name}.terms", feature.terms


def _fault(phrase: str) -> str | None:
    if mark := _UNMATCHABLE.search(phrase):
        return f'holds "{mark[0]}", and only words and numbers are matched'
    if not _ANY_WORD.search(phrase):
        return 'has no word; look for a stray "|"'
    if _NUMBER_ALONE.fullmatch(phrase):
        return "would match every number or price; add a word to it"
    if len(phrase.split()) > MAX_WORDS:
        return f"has over {MAX_WORDS} words; put commas between the terms"
    return None


def _check_owners(dictionary: Dictionary) -> None:
    owners = dict.fromkeys(phrases_of(dictionary.ignore), "ignore")
    for feature in dictionary.features:
        key, phrases = f"features.{feature.name}.terms", phrases_of(feature.terms)
        if not phrases and not feature.included:
            raise DictionaryError(f"{key}: list the words that reviewers use for this feature")
        for phrase in phrases:
            if owners.setdefault(phrase, key) != key:
                raise DictionaryError(f'{key}: "{phrase}" is also in {owners[phrase]}; keep it in one place')
