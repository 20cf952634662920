"""From a list of terms as a person writes it to every phrase that it stands for."""

import math
import re
from collections.abc import Mapping
from itertools import product

# A list of terms, or one text with commas, semicolons or line breaks between them.
Terms = str | list[str]

_SEPARATORS = re.compile(r"[,;\n]")


def split_terms(terms: Terms) -> list[str]:
    text = terms if isinstance(terms, str) else ",".join(terms)
    return [
        term
        for written in _SEPARATORS.split(text.lower().replace("-", " "))
        if (term := written.strip().removesuffix("."))
    ]


def _alternatives(term: str) -> list[list[str]]:
    """The words that may stand at each place of a term."""
    return [place.split("|") for place in term.split()]


def count_phrases(terms: Terms) -> int:
    """How many phrases `phrases_of` would give, without making them."""
    return sum(math.prod(map(len, _alternatives(term))) for term in split_terms(terms))


def phrases_of(terms: Terms) -> list[str]:
    """Each phrase in lower case: "easy|hard to use" gives "easy to use" and "hard to use"."""
    phrases: list[str] = []
    for term in split_terms(terms):
        phrases += map(" ".join, product(*_alternatives(term))) if "|" in term else [term]
    return phrases


def plural(phrase: str) -> str:
    if phrase.endswith(("ss", "us", "x", "ch", "sh")):
        return phrase + "es"
    if phrase.endswith("y") and phrase[-2:-1] not in "aeiou":
        return phrase[:-1] + "ies"
    return phrase if phrase.endswith("s") else phrase + "s"


def with_plurals(labels: Mapping[str, int]) -> dict[str, int]:
    """Add each phrase's regular plural. A phrase that is listed itself keeps its own label."""
    return {**{plural(phrase): label for phrase, label in labels.items() if phrase[-1:].isalpha()}, **labels}


def with_word_forms(labels: Mapping[str, int]) -> dict[str, int]:
    """Add each single word's possessive as well."""
    return {**{f"{word}'s": label for word, label in labels.items() if word.isalpha()}, **with_plurals(labels)}
