"""How a review is written, whatever it says. Readers vote for calm, careful writing."""

import re

import numpy as np

from ..arrays import Floats, Ints
from .evidence import Evidence
from .lexicon import UNKNOWN

_LOUD = re.compile(r"!|\b[A-Z']{2,}(?=\W+[A-Z']{2,}\b)")  # One word in capitals is more often an acronym.
_SMALL_I = re.compile(r"\bi\b")
_RARE_FROM = 25_000  # A place in the lexicon. Most words that are rarer are misspelt.
_PRIOR_WORDS = 15  # A few words show little of a style.


def calm(evidence: Evidence, worth: Floats) -> float:
    """0, less the root of the rate of exclamation marks and shouted words."""
    return -float(np.sqrt(_rate(evidence, worth, _count(evidence, _LOUD))))


def spelling(evidence: Evidence, worth: Floats, words: Ints) -> float:
    """0, less the rate of misspelt English words. `words` are the lexicon's numbers for `evidence.words`."""
    sentences = np.arange(len(worth)).repeat(evidence.word_counts)
    rare = np.bincount(sentences, (words == UNKNOWN) | (words > _RARE_FROM), len(worth)) - 1  # A stop is UNKNOWN.
    return -_rate(evidence, worth, rare + _count(evidence, _SMALL_I))


def _count(evidence: Evidence, pattern: re.Pattern[str]) -> Floats:
    sentences = evidence.document.sentences
    return np.array([sum(len(pattern.findall(clause.text)) for clause in sentence) for sentence in sentences])


def _rate(evidence: Evidence, worth: Floats, counts: Floats) -> float:
    return float(worth @ counts / (worth @ evidence.word_counts + _PRIOR_WORDS))
