"""Leaves reviews in other languages out of training."""

from collections.abc import Sequence
from itertools import compress

from ...errors import ReviewRankError
from ...reading.record import Record
from ...scoring.lexicon import Lexicon
from ...storage.model_file import Model
from ...text.language import is_foreign
from ..data.corpus import WORD_ORDER_NEEDS
from ..data.token_batches import map_batches
from .fit_lexicon import fit_lexicon


def without_foreign(records: Sequence[Record], lexicon: Lexicon) -> list[Record]:
    return list(compress(records, ~map_batches(is_foreign, lexicon, records)))


def in_english(records: Sequence[Record], base: Model | None) -> list[Record]:
    """A large sample is judged by its own commonest words, so that a model rebuilt from it owes `base` nothing."""
    if base and len(records) < WORD_ORDER_NEEDS:
        lexicon = base.lexicon
    else:
        lexicon = fit_lexicon(records[:: len(records) // WORD_ORDER_NEEDS + 1])
    english = without_foreign(records, lexicon)
    if 2 * len(english) <= len(records):
        raise ReviewRankError(
            f"Only {len(english):,} of {len(records):,} sampled reviews are in English, the one language that "
            "ReviewRank scores. Give data that is mostly in English."
        )
    return english
