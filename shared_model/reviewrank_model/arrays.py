"""The array types that the package passes around, and their scaling to unit length."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]


def unit_rows(vectors: Floats) -> Floats:
    """A row of zeros stays so."""
    units: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-12)
    return units
