"""Works through many reviews a batch at a time, which bounds the memory that their tokens take."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...dictionaries import Dictionary
from ...scoring.evidence import Evidence, SentenceModels, gather
from ...scoring.lexicon import Batch, Lexicon
from ...text.tokens import Titled, Tokens, tokenise_reviews

_CHARACTERS = 2_000_000


def token_batches(reviews: Sequence[Titled]) -> Iterator[Tokens]:
    """Always at least one batch, so that the results can be concatenated."""
    start = size = 0
    for stop, review in enumerate(reviews):
        if size >= _CHARACTERS:
            yield tokenise_reviews(reviews[start:stop])
            start, size = stop, 0
        size += len(review.text)
    yield tokenise_reviews(reviews[start:])


def map_batches(measure: Callable[[Batch], NDArray[Any]], lexicon: Lexicon, reviews: Sequence[Titled]) -> NDArray[Any]:
    return np.concatenate([measure(lexicon.read(tokens)) for tokens in token_batches(reviews)])


def evidence_batches(
    kinds: Mapping[Dictionary, Sequence[Titled]], lexicon: Lexicon, models: SentenceModels
) -> Iterator[Evidence]:
    """Each review is read with its own kind's dictionary, in the order of `kinds`."""
    for dictionary, reviews in kinds.items():
        for tokens in token_batches(reviews):
            yield gather(lexicon.read(tokens), dictionary, models)
