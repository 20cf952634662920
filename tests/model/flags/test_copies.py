"""The search for copies, on more reviews than a page has."""

import numpy as np

from reviewrank_model.flags.copies import find_copies


def test_copies_are_found_among_a_million_shingles():
    signatures = list(np.random.default_rng(0).integers(-(2**62), 2**62, (2_000, 500)))
    signatures[700][:300] = signatures[3][:300]
    signatures[900][:200] = signatures[4][:200]
    copies = find_copies(signatures, [f"{place:04}" for place in range(len(signatures))])
    assert np.flatnonzero(copies).tolist() == [700]
