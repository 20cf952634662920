"""Looks up a whole array of word keys at once."""

import numpy as np

from ..arrays import Ints, Keys


class KeyTable:
    """A hash table with linear probing. On a batch of words it is several times as fast as `np.searchsorted`."""

    def __init__(self, keys: Keys) -> None:
        """`keys` are distinct."""
        bits = max(len(keys).bit_length() + 3, 12)  # At most an eighth full, so that most lookups take one probe.
        self._shift = np.uint64(64 - bits)
        self._keys = np.append(keys, np.uint64(0))
        homes = self._homes(keys)
        order = np.argsort(homes, kind="stable")
        steps = np.arange(len(keys))
        self._slots = np.full((1 << bits) + len(keys) + 1, -1, np.int32)
        self._slots[np.maximum.accumulate(homes[order] - steps) + steps] = order

    def find(self, keys: Keys) -> Ints:
        """The place of each key among those that the table was built from, or -1."""
        slots = self._homes(keys)
        found = self._slots.take(slots).astype(np.intp)
        unsettled = np.flatnonzero((self._keys.take(found) != keys) & (found >= 0))
        while len(unsettled):
            slots[unsettled] += 1
            found[unsettled] = entries = self._slots[slots[unsettled]]
            unsettled = unsettled[(self._keys[entries] != keys[unsettled]) & (entries >= 0)]
        return found

    def _homes(self, keys: Keys) -> Ints:
        return (keys >> self._shift).view(np.int64)
