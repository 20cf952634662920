"""Finds the reviews on a page that are near-copies of another."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Bools, Ints, run_starts
from ..text.document import Document
from ..text.shingles import shingles
from ..text.words import without_punctuation

_SHORTEST_COPY = 6  # Shingles. Different people often write the same few words.
_CONTAINED = 0.9  # The share of the shorter review that a longer one has, when it quotes it whole.
_LITTLE_ADDED = 0.25  # The share of the longer review that is its own, below which it is a copy all the same.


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
    order = np.array(sorted(range(len(ids)), key=lambda place: (len(signatures[place]), ids[place])))
    sizes = np.array([len(signatures[place]) for place in order])
    borrowings = _borrowings([signatures[place] for place in order], sizes)
    starts = run_starts(borrowings)
    (borrower, owner), shared = np.divmod(borrowings[starts], len(ids)), np.diff(starts, append=len(borrowings))
    least = np.where(
        shared >= _CONTAINED * sizes[owner], (1 - _LITTLE_ADDED) * sizes[borrower], sizes[borrower] / 2 + 2
    )
    copies[order[borrower[shared >= np.maximum(least, _SHORTEST_COPY)]]] = True
    return copies


def _borrowings(signatures: Sequence[Ints], sizes: Ints) -> Ints:
    """For each shingle that an earlier review has too: borrower * reviews + first owner. They are sorted."""
    hashes = np.concatenate(signatures)
    reviews = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)[hashes.argsort(kind="stable")]
    hashes.sort()
    is_first = np.ones(len(hashes), np.bool_)
    is_first[1:] = hashes[1:] != hashes[:-1]
    del hashes  # A request may have five million.
    owners = reviews[is_first][is_first.cumsum(dtype=np.int32)[~is_first] - 1]
    borrowings: Ints = reviews[~is_first] * np.int64(len(sizes)) + owners
    borrowings.sort()
    return borrowings
