"""Finds the terms of a dictionary that would not match what their writer meant."""

import re
from collections.abc import Iterator

from ..errors import ReviewRankError
from .definition import Dictionary
from .term_expansion import Terms, count_phrases, phrases_of, split_terms

MAX_PHRASES = 20_000
MAX_WORDS = 8

# The tokeniser drops other punctuation, so "c++" would match any "c", and no match crosses a full stop.
_UNMATCHABLE = re.compile(r"[^\w\s'’$£€&/.|]|(?<!\d)\.|\.(?!\d)")
_LOOSE_BAR = re.compile(r"(?<![^\s|])\||\|(?![^\s|])")
_NUMBER_ALONE = re.compile(r"[\d.]+")


class DictionaryError(ReviewRankError):
    """A dictionary file that cannot be used."""


def check_terms(dictionary: Dictionary) -> None:
    total = 0
    for key, terms in _term_lists(dictionary):
        total += count_phrases(terms)
        if total > MAX_PHRASES:
            raise DictionaryError(f"{key}: the dictionary has over {MAX_PHRASES:,} phrases")
        for term in split_terms(terms):
            if fault := _fault(term):
                raise DictionaryError(f'{key}: "{term[:60]}" {fault}')
    _check_owners(dictionary)


def _term_lists(dictionary: Dictionary) -> Iterator[tuple[str, Terms]]:
    for key in ("products", "brands", "departments", "cues"):
        yield key, getattr(dictionary.hints, key)
    yield "ignore", dictionary.ignore
    for feature in dictionary.features:
        yield f"features.{feature.name}.terms", feature.terms


def _fault(term: str) -> str | None:
    if mark := _UNMATCHABLE.search(term):
        return f'holds "{mark[0]}", and only words and numbers are matched'
    if _LOOSE_BAR.search(term):
        return 'has a "|" that is not between two words; write it as in "easy|hard to use"'
    if any(map(_NUMBER_ALONE.fullmatch, phrases_of(term))):
        return "would match every number; add a word to it"
    if len(term.split()) > MAX_WORDS:
        return f"has over {MAX_WORDS} words; put commas between the terms"
    return None


def _check_owners(dictionary: Dictionary) -> None:
    owners = dict.fromkeys(phrases_of(dictionary.ignore), "ignore")
    for feature in dictionary.features:
        key, phrases = f"features.{feature.name}.terms", phrases_of(feature.terms)
        if not (phrases or feature.included or feature.topics):
            raise DictionaryError(f"{key}: list the words that reviewers use for this feature")
        for phrase in phrases:
            if owners.setdefault(phrase, key) != key:
                raise DictionaryError(f'{key}: "{phrase}" is also in {owners[phrase]}; keep it in one place')
