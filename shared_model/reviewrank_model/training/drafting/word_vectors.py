"""Places words that are used alike near each other, which finds synonyms."""

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from ...arrays import Floats, Ints

_DIMENSIONS = 128
_REACH = 3  # words


def neighbours(term: Ints, sentence: Ints, terms: int) -> sparse.csr_array:
    """How often each term (row) stands near each other (column) in a sentence."""
    term = term.astype(np.int32)
    pairs = [np.stack([term[d:], term[:-d]])[:, sentence[d:] == sentence[:-d]] for d in range(1, _REACH + 1)]
    rows, columns = np.concatenate([*pairs, *(pair[::-1] for pair in pairs)], axis=1)
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), (terms, terms))


def embed(counts: sparse.csr_array) -> Floats:
    """A unit vector per row, from the SVD of the positive pointwise mutual information."""
    table = sparse.coo_array(counts)
    of_row, of_column = table.sum(axis=1), table.sum(axis=0) ** 0.75
    information = np.log(table.data / of_row[table.row] / of_column[table.col] * of_column.sum())
    # Chance meetings of two rare words would otherwise have the highest values.
    table.data = np.maximum(information, 0) * table.data / (table.data + 1)
    table.eliminate_zeros()
    directions, sizes, _ = randomized_svd(table.tocsr(), min(_DIMENSIONS, *table.shape), n_iter=3, random_state=0)
    vectors = directions * np.sqrt(sizes)
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-3)
    return unit
