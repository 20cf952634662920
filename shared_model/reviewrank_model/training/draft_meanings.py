"""Word vectors learned from the reviews at hand: terms that are used together or alike point the same way."""

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from ..arrays import Floats
from .draft_terms import Usage

_WINDOW = 3  # terms
_DIMENSIONS = 100


def meanings(usage: Usage) -> Floats:
    """A unit vector for each term, from the SVD of its positive pointwise mutual information with its neighbours."""
    size, term = len(usage.terms), usage.uses.label
    sentence = usage.tokens.sentence[usage.uses.first]
    together = sparse.csr_array((size, size))
    for gap in range(1, _WINDOW + 1):
        near = np.flatnonzero(sentence[gap:] == sentence[:-gap])
        together += sparse.csr_array((np.full(len(near), 1 / gap), (term[near], term[near + gap])), (size, size))
    together = (together + together.T).tocoo()
    totals = together.sum(axis=1)
    lift = together.data * totals.sum() / (totals[together.row] * totals[together.col])
    # Chance meetings of two rare words would otherwise have the highest values.
    together.data = np.maximum(np.log(lift), 0) * together.data / (together.data + 1)
    vectors, strengths, _ = randomized_svd(together.tocsr(), min(_DIMENSIONS, size), random_state=0)
    unit: Floats = normalize(vectors * np.sqrt(strengths))
    return unit
