"""Learned polarity: whether what is said around a mention of a feature is for it or against it."""

from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..text.phrases import Matches
from ..text.tokens import SPACE, STOP
from ..text.word_classes import CONJUNCTION, CONTRAST, NEGATION
from .lexicon import UNKNOWN, Batch, Weights

NEGATION_REACH = 8  # words
_NEUTRAL_BELOW = 0.05  # log-odds
_OUTSPOKEN = 0.38  # A clause that adds this much is not overruled by its surroundings.


class Context(NamedTuple):
    """For each mention, a run of words around it and how much each of them counts."""

    first: Ints
    stop: Ints
    weight: Floats


def clause_starts(batch: Batch) -> Bools:
    starts: Bools = (batch.tokens.breaks != SPACE) | (batch.classes & (CONTRAST | CONJUNCTION) > 0)
    return starts


def polar_words(batch: Batch, lexicon_size: int) -> tuple[Ints, Ints]:
    """Each word's place in the two rows of word weights, as it is and after a negation in its clause, and its pair.

    A negated pair is left out, so that "very good" earns nothing in "not very good".
    """
    word, pair, open_clause = batch.word.copy(), batch.pair.copy(), np.append(~clause_starts(batch), False)
    negated = np.flatnonzero(batch.classes & NEGATION)
    for distance in range(NEGATION_REACH):
        negated = negated[open_clause[negated + 1]] + 1
        word[negated] = batch.word[negated] + lexicon_size
        if distance:
            pair[negated] = UNKNOWN
    return word, pair


def contexts(batch: Batch, mentions: Matches) -> list[Context]:
    """The clause; the sentence up to a "but"; the whole sentence; and the whole review."""
    tokens = batch.tokens
    sides = np.flatnonzero((tokens.breaks == STOP) | (batch.classes & CONTRAST > 0))
    levels = (
        (np.flatnonzero(clause_starts(batch)), 0.35, 0.25),
        (sides, 0.6, 0.25),
        (tokens.sentence_starts, 0.35, 0.25),
        (tokens.bounds[:-1], 0.4, 0.5),
    )
    result = []
    for starts, weight, damping in levels:
        edges = np.append(starts, len(tokens.keys))
        first = edges[np.searchsorted(edges, mentions.first, side="right") - 1]
        stop = edges[np.searchsorted(edges, mentions.stop)]
        result.append(Context(first, stop, weight / (stop - first) ** damping))
    return result


class LearnedPolarity:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    def __call__(self, batch: Batch, mentions: Matches) -> Floats:
        """The log-odds that each mention is favourable, or 0 where its words say too little either way."""
        added = self._weights.of(*polar_words(batch, self._weights.words.shape[1]))
        running = np.concatenate([[0], np.cumsum(added)])
        clause, *wider = (
            weight * (running[stop] - running[first]) for first, stop, weight in contexts(batch, mentions)
        )
        odds = clause + sum(wider)
        odds = np.where((np.abs(clause) > _OUTSPOKEN) & (odds * clause <= 0), clause, odds)
        return np.where(np.abs(odds) < _NEUTRAL_BELOW, 0, odds)
