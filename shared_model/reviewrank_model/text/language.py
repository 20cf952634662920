"""Tells English from other languages, which the model cannot score."""

import numpy as np

from ..arrays import Bools
from ..scoring.lexicon import Batch
from .tokens import OTHER_SCRIPT
from .word_classes import ENGLISH, FOREIGN

_FAMILIAR_WORDS = 12_000  # The lexicon lists its commonest words first.


def is_foreign(batch: Batch) -> Bools:
    """A few words that give no clue are taken as English."""
    tokens = batch.tokens
    marked = batch.classes & FOREIGN > 0
    foreign, english = tokens.per_document(marked), tokens.per_document(batch.classes & ENGLISH > 0)
    familiar = tokens.per_document((batch.word >= 0) & (batch.word < _FAMILIAR_WORDS) & ~marked)
    share = familiar / np.maximum(tokens.lengths, 1)

    # Scripts without spaces make few, long tokens, so these are counted in letters.
    other = np.flatnonzero(tokens.letters[tokens.ends - 1] >= OTHER_SCRIPT)
    other_letters = np.bincount(tokens.document[other], (tokens.ends - tokens.starts)[other], tokens.documents)

    verdict: Bools = (
        (other_letters >= 4) & (other_letters > 2 * familiar)
        | (foreign >= 2) & (foreign > english) & (share < 0.7)
        | (tokens.lengths >= 4) & (foreign > english) & (share < 0.5)
        | (tokens.lengths >= 8) & (english < 0.1 * tokens.lengths) & (share < 0.35)
    )
    return verdict
