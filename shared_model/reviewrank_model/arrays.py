"""The array types that the package passes around, and the grouping steps that numpy lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint64]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]


def run_numbers(starts: Ints, total: int) -> Ints:
    """For each of `total` places, the number of the run that it is in. The first run starts at 0."""
    return np.repeat(np.arange(len(starts)), np.diff(starts, append=total))


def run_starts(values: Ints | Keys) -> Ints:
    """Where each run of equal values starts."""
    changed = np.ones(len(values), np.bool_)
    changed[1:] = values[1:] != values[:-1]
    return np.flatnonzero(changed)


def distinct(major: Ints, minor: Ints) -> tuple[Ints, Ints]:
    """The distinct (major, minor) pairs, sorted. Both are below 2**31."""
    packed = np.sort(major.astype(np.int64, copy=False) << 32 | minor)
    packed = packed[run_starts(packed)]
    return packed >> 32, packed & 0xFFFFFFFF


def run_sums(values: NDArray[Any], starts: Ints) -> Floats:
    """The sum of each run of values, from one of `starts` up to the next. Unlike in `reduceat`, a run may be empty."""
    sums = np.zeros(len(starts))
    filled = np.diff(starts, append=len(values)) > 0
    sums[filled] = np.add.reduceat(values, starts[filled], dtype=np.int32 if values.dtype == np.bool_ else np.float64)
    return sums
