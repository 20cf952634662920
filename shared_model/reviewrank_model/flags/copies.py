"""Finds the reviews on a page that are near-copies of another."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Bools, Ints
from ..text.document import Document
from ..text.shingles import shingles
from ..text.words import without_punctuation

_SHORTEST_COPY = 6  # Shingles. Different people often write the same few words.
_CONTAINED = 0.9  # The share of the shorter review that a longer one has, when it quotes it whole.
_LITTLE_ADDED = 0.25  # The share of the longer review that is its own, below which it is a copy all the same.
_SHINGLES_AT_ONCE = 200_000


def signature(document: Document) -> Ints:
    """A hash of each distinct shingle."""
    return np.fromiter(set(map(hash, shingles(without_punctuation(document.words), document.language))), np.int64)


def find_copies(signatures: Sequence[Ints], ids: Sequence[str]) -> Bools:
    """A review can be a copy only of a shorter one, or of an equal one with a lower id.

    Otherwise a seller could sink a critic by quoting them. Nor can a seller sink one by posting a part of their
    review: a review that holds another whole is no copy if it adds enough of its own.
    """
    copies = np.zeros(len(ids), np.bool_)
    if len(ids) < 2:
        return copies
    order = sorted(range(len(ids)), key=lambda place: (len(signatures[place]), ids[place]))
    sizes = np.array([len(signatures[place]) for place in order])
    for borrower, owners in enumerate(_first_owners([signatures[place] for place in order], sizes)):
        borrowed, size = owners[owners != borrower], sizes[borrower]
        if len(borrowed) >= max(size / 2, _SHORTEST_COPY):
            lenders, shared = np.unique(borrowed, return_counts=True)
            least = np.where(shared >= _CONTAINED * sizes[lenders], (1 - _LITTLE_ADDED) * size, size / 2 + 2)
            copies[order[borrower]] = (shared >= np.maximum(least, _SHORTEST_COPY)).any()
    return copies


def _first_owners(signatures: Sequence[Ints], sizes: Ints) -> list[Ints]:
    """For each shingle of each review, the place of the first review that has it."""
    owners = np.arange(len(sizes), dtype=np.int32).repeat(sizes)
    parts = len(owners) // _SHINGLES_AT_ONCE + 1  # A request may have five million.
    for part in range(parts):
        chosen = [own % parts == part for own in signatures]
        hashes = np.concatenate([own[mask] for own, mask in zip(signatures, chosen, strict=True)])
        places = np.flatnonzero(np.concatenate(chosen))
        _, firsts, shingle = np.unique(hashes, return_index=True, return_inverse=True)
        owners[places] = owners[places[firsts[shingle]]]
    return [*np.split(owners, sizes.cumsum()[:-1])]
