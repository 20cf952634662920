"""Checks what one notice's rules ask of the words around a trigger."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ...arrays import Bools, Ints
from ...text.phrases import Phrases, label_phrases
from ...text.tokens import SPACE, STOP, Tokens
from .wording import Wording, expand

_PLACES = ("before", "after", "earlier", "later")
_REACH = 12  # The furthest that a condition looks, in words.
_STEPS = np.arange(_REACH)

Bits = NDArray[np.uint64]  # A bit for each named list of words.


class Conditions:
    def __init__(self, wording: Wording, common: Wording) -> None:
        lists = common.words | wording.words
        self._bit = {name: np.uint64(1 << place) for place, name in enumerate(["word", *lists])}
        labels, holders = label_phrases([expand(listed) for listed in lists.values()])
        self._phrases = Phrases(labels)
        self._lists_of_label = holders @ np.array([self._bit[name] for name in lists])

        rules = wording.rule
        self._needed = np.array([len(rule.needs) for rule in rules])
        self._needs = np.zeros((len(rules), self._needed.max(), len(_PLACES), _REACH), np.uint64)
        for number, rule in enumerate(rules):
            for place, condition in enumerate(rule.needs):
                self._needs[number, place] = self._table(condition.split(" or "))
        self._unless = np.array([self._table(rule.unless) for rule in rules]) | self._table(wording.unless)
        self._only = np.array([self._table(rule.only) for rule in rules])
        self._bracketed = np.array([rule.bracketed for rule in rules])

    def hold(self, tokens: Tokens, rule: Ints, first: Ints, stop: Ints) -> Bools:
        """Whether each rule holds for the trigger that runs from `first` up to `stop`."""
        around = self._surroundings(tokens, first, stop)
        met = (self._needs[rule] & around[:, None]).any(axis=(2, 3)).sum(axis=1)
        only = self._only[rule]
        barred = (self._unless[rule] & around != 0) | (only != 0) & (around != 0) & (only & around == 0)
        holds: Bools = (met == self._needed[rule]) & ~barred.any(axis=(1, 2))
        for match in np.flatnonzero(holds & self._bracketed[rule]):
            holds[match] = tokens.text[tokens.starts[first[match]] - 1] == "["
        return holds

    def _table(self, conditions: Iterable[str]) -> Bits:
        """By place and distance: the lists that conditions such as "negation/worry 4 before" name there."""
        table = np.zeros((len(_PLACES), _REACH), np.uint64)
        for condition in conditions:
            names, distance, *places = condition.split()
            lists = sum(self._bit[name] for name in names.split("/"))
            for place in places:
                table[_PLACES.index(place), : int(distance)] |= lists
        return table

    def _surroundings(self, tokens: Tokens, first: Ints, stop: Ints) -> Bits:
        """By trigger, place and distance: the lists that hold the phrase which stands there."""
        words = np.stack([first[:, None] - 1 - _STEPS, stop[:, None] + _STEPS], axis=1)
        # A break belongs to the word that follows it. Past either end of the batch, the first word's STOP is read.
        crossed = words + np.array([[1], [0]])
        breaks = tokens.breaks.take(np.where(crossed < len(tokens.keys), crossed, 0), mode="clip")
        strongest = np.maximum.accumulate(breaks, axis=2)
        reached = strongest < STOP

        lists = np.zeros(words.shape, np.uint64)
        lists[reached] = self._lists_at(tokens, words[reached]) | self._bit["word"]
        in_clause = (strongest == SPACE) & ~np.logical_or.accumulate(lists & self._bit["joint"] != 0, axis=2)
        return np.concatenate([lists * in_clause, lists], axis=1)

    def _lists_at(self, tokens: Tokens, words: Ints) -> Bits:
        """The lists of the phrase that covers each of the given words, which are read without the rest."""
        read, place = np.unique(words, return_inverse=True)
        breaks = np.where(np.diff(read, prepend=-1) > 1, np.uint8(STOP), tokens.breaks[read])
        first, stop, label = self._phrases.find(replace(tokens, keys=tokens.keys[read], breaks=breaks))
        edges = np.zeros(len(read) + 1, np.uint64)
        edges[first] = self._lists_of_label[label]
        edges[stop] ^= self._lists_of_label[label]
        lists: Bits = np.bitwise_xor.accumulate(edges)[place]
        return lists
