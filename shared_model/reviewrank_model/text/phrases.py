"""Finds listed words and phrases in a batch."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Ints
from .key_table import KeyTable
from .tokens import SPACE, Tokens, join_keys, tokenise

_UNFINISHED = -2  # The start of a longer phrase, and not a phrase itself.
IGNORED = -1  # The label of a phrase that only hides the shorter ones inside it, as "fire tablet" hides "fire".


class Matches(NamedTuple):
    """Runs of words from `first` up to `stop`, in the order of the text."""

    first: Ints
    stop: Ints
    label: Ints


class Phrases:
    """The longest phrase wins, matches do not overlap, and none crosses punctuation other than a hyphen or slash."""

    def __init__(self, labels: Mapping[str, int]) -> None:
        """`labels` gives each phrase a number from 0 up, or IGNORED. "0" stands for any number, "$" for any price."""
        tokens = tokenise(list(labels))
        label = np.fromiter(labels.values(), np.intp, len(labels))
        entries: dict[int, int] = {}
        growing = np.flatnonzero(tokens.lengths)
        keys, size = tokens.keys[tokens.bounds[growing]], 1
        while len(growing):
            whole = tokens.lengths[growing] == size
            entries |= dict.fromkeys(keys[~whole].tolist(), _UNFINISHED)
            entries |= zip(keys[whole].tolist(), label[growing[whole]].tolist(), strict=True)
            growing = growing[~whole]
            keys, size = join_keys(keys[~whole], tokens.keys[tokens.bounds[growing] + size]), size + 1
        self._table = KeyTable(np.fromiter(entries, np.uint64, len(entries)))
        self._labels = np.fromiter(entries.values(), np.intp, len(entries))

    def find(self, tokens: Tokens) -> Matches:
        entry = self._table.find(tokens.keys)
        first = np.flatnonzero(entry >= 0)
        stop, label = first + 1, self._labels[entry[first]]

        growing, keys, size = np.arange(len(first)), tokens.keys[first], 1
        while len(growing):
            following = first[growing] + size
            keys = join_keys(keys, tokens.keys.take(following, mode="clip"))
            entry = self._table.find(keys)
            joined = (following < len(tokens.keys)) & (tokens.breaks.take(following, mode="clip") == SPACE)
            known = (entry >= 0) & joined
            growing, keys, longer, size = growing[known], keys[known], self._labels[entry[known]], size + 1
            whole = growing[longer != _UNFINISHED]
            stop[whole], label[whole] = first[whole] + size, longer[longer != _UNFINISHED]

        first, stop, label = (column[label != _UNFINISHED] for column in (first, stop, label))
        kept = label != IGNORED
        kept[1:] &= first[1:] >= np.maximum.accumulate(stop)[:-1]
        return Matches(first[kept], stop[kept], label[kept])


def label_phrases(lists: Sequence[Iterable[str]]) -> tuple[dict[str, int], Bools]:
    """A label for each phrase, and a table of which lists hold the phrases with each label.

    Phrases that the same lists hold share a label, which keeps the table small.
    """
    holders: defaultdict[str, tuple[int, ...]] = defaultdict(tuple)
    for number, phrases in enumerate(lists):
        for phrase in phrases:
            holders[phrase] += (number,)
    labels = {held: label for label, held in enumerate(dict.fromkeys(holders.values()))}
    table = np.zeros((len(labels), len(lists)), bool)
    for held, label in labels.items():
        table[label, held] = True
    return {phrase: labels[held] for phrase, held in holders.items()}, table
