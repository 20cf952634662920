"""The shipped sentence model, with a cache of the sentences that it has read."""

import threading
from collections.abc import Sequence
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
from cachetools import RRCache
from sentencepiece import SentencePieceProcessor

from ..arrays import Floats
from ..errors import ModelError
from .predictions import COLUMNS, Predictions, pool
from .runtime import Runtime
from .subwords import make_windows

Sentence = tuple[str, ...]  # Its clauses.

FOLDER = Path(__file__).parents[1] / "pretrained"
GRAPH, VOCABULARY = "encoder.onnx", "subwords.model"
CARD = FOLDER / "encoder-card.md"
CACHED_CLAUSES = 10_000  # About 1,000 reviews, in 22 MB. The cache is never written to disk.
_NO_ROWS = np.empty((0, COLUMNS), np.float32)


class SentenceModel:
    """Threads may share one."""

    def __init__(self, folder: Path) -> None:
        try:
            self._vocabulary = SentencePieceProcessor(model_proto=(folder / VOCABULARY).read_bytes())
            self._runtime = Runtime(folder / GRAPH)
        except Exception as error:  # onnxruntime's errors have no narrower base class.
            raise ModelError(
                f"The sentence model in {folder} cannot be read ({error}). Install ReviewRank again."
            ) from error
        # It evicts at random. Evicting the oldest would keep nothing of use for a page that is larger than the cache.
        self._cache: RRCache[Sentence, Floats] = RRCache(CACHED_CLAUSES, getsizeof=len)
        self._lock = threading.Lock()

    def read(self, texts: Sequence[Sequence[Sentence]]) -> list[Predictions]:
        """The predictions for each text's clauses. A sentence is read once, however many texts have it."""
        with self._lock:
            known = {sentence: self._cache.get(sentence, _NO_ROWS) for text in texts for sentence in text}
        new = [sentence for sentence, rows in known.items() if rows is _NO_ROWS]
        predicted = dict(zip(new, self._predict(new), strict=True))
        with self._lock:
            self._cache.update(predicted)
        known |= predicted
        return [Predictions(np.concatenate([_NO_ROWS, *map(known.__getitem__, text)])) for text in texts]

    def rarity(self, word: str) -> float:
        """Minus the log of its frequency in text of all languages, as its subwords give it."""
        return -float(sum(map(self._vocabulary.get_score, self._vocabulary.encode(word))))

    def _predict(self, sentences: Sequence[Sentence]) -> list[Floats]:
        by_sentence = [make_windows(self._vocabulary, sentence) for sentence in sentences]
        windows = [window for own in by_sentence for window in own]

        def pool_batch(places: list[int], output: Floats) -> list[Floats]:
            lengths = [windows[place].lengths for place in places]
            return np.split(
                pool(output, np.concatenate(lengths)), np.cumsum([len(own) for own in lengths[:-1]], dtype=int)
            )

        rows = iter(self._runtime.run([window.tokens for window in windows], pool_batch))
        return [np.concatenate(list(islice(rows, len(own)))) for own in by_sentence]


@cache
def shipped_sentence_model() -> SentenceModel:
    return SentenceModel(FOLDER)
