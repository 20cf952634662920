"""Puts translations in place of some English subwords, so that what is learned in English carries over.

In the teacher's embeddings, a subword's nearest neighbours are its translations and its English synonyms and
opposites. Leaving out the subwords that English uses leaves the translations.
"""

import random
from collections import Counter
from collections.abc import Mapping, Sequence

import torch
from torch import Tensor

from .objective import Tokenised

_NEIGHBOURS, _LEAST_COSINE = 16, 0.42
_ENGLISH_FROM = 2  # Uses in the English examples.
_SHARE_OF_EXAMPLES, _SHARE_OF_TOKENS = 0.5, 0.3


def switch_codes(examples: Sequence[Tokenised], words: Tensor, rng: random.Random) -> list[Tokenised]:
    english = {id(text): text for text in examples if text.example.language == "en"}.values()
    counts = Counter(token for text in english for window in text.windows for token in window.tokens[1:])
    translations = _translations([token for token, count in counts.items() if count >= _ENGLISH_FROM], words)

    def switched(token: int) -> int:
        return rng.choice(translations[token]) if translations.get(token) and rng.random() < _SHARE_OF_TOKENS else token

    return [
        text._replace(windows=[window._replace(tokens=list(map(switched, window.tokens))) for window in text.windows])
        if text.example.language == "en" and rng.random() < _SHARE_OF_EXAMPLES
        else text
        for text in examples
    ]


def _translations(english: list[int], words: Tensor) -> Mapping[int, list[int]]:
    units = torch.nn.functional.normalize(words - words.mean(0))
    queries = units[english]
    units[english] = 0
    found = []
    for block in queries.split(512):
        cosines, nearest = (block @ units.T).topk(_NEIGHBOURS)
        found += [tokens[close].tolist() for tokens, close in zip(nearest, cosines >= _LEAST_COSINE, strict=True)]
    return dict(zip(english, found, strict=True))
