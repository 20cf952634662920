"""How carefully a review is written, whatever it says."""

import numpy as np

from ..arrays import Floats
from .attention import Attention
from .lexicon import UNKNOWN, Batch

_RARE_FROM = 25_000  # A place in the lexicon. Most words that are rarer are misspelt.
_BY_BREAK = np.array([0, 4, -4.5], np.float32)  # For SPACE, PAUSE and STOP: clauses count for it, fragments against.
_PER_LETTER, _LONGEST, _PER_FLUENCY, _MISSPELT, _SHOUTED = 0.25, 12, 0.5, -5, -2
_TYPICAL = 1.3
_PRIOR_WORDS = 15  # A few words show little of a style.
_LEAST, _MOST = -1.0, 0.4  # So that no trick of typing earns much.


def style(batch: Batch, fluency: Floats, attention: Attention) -> Floats:
    """About 0 for a typical review. The weights per word were fitted to pairs of voted reviews, and rounded."""
    tokens = batch.tokens
    letters = np.minimum(tokens.ends - tokens.starts, _LONGEST)
    care = _BY_BREAK.take(tokens.breaks) + _PER_LETTER * letters + _PER_FLUENCY * fluency - _TYPICAL
    care[(batch.word == UNKNOWN) | (batch.word > _RARE_FROM)] += _MISSPELT
    care[tokens.capitals & (letters > 2)] += _SHOUTED
    return np.clip(tokens.per_document(care * attention.worth) / (attention.words + _PRIOR_WORDS), _LEAST, _MOST)
