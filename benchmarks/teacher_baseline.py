"""What a developer would otherwise use: the teacher under PyTorch, which only embeds. It needs the `encoder` extra."""

from collections.abc import Sequence

import torch
from transformers import AutoModel, AutoTokenizer

from reviewrank_model.training.encoder.teacher import TEACHER

_BATCH = 32  # As in sentence-transformers, which also sorts by length.
_MOST_TOKENS = 512  # Its default of 128 would leave the end of a long review unread.


class Teacher:
    def __init__(self) -> None:
        self._tokeniser, self._model = AutoTokenizer.from_pretrained(TEACHER), AutoModel.from_pretrained(TEACHER)

    def embed(self, texts: Sequence[str]) -> object:
        ordered, vectors = sorted(texts, key=len), []
        with torch.inference_mode():
            for start in range(0, len(ordered), _BATCH):
                options = {"padding": True, "truncation": True, "max_length": _MOST_TOKENS, "return_tensors": "pt"}
                batch = self._tokeniser(ordered[start : start + _BATCH], **options)
                mask = batch["attention_mask"][:, :, None]
                vectors.append((self._model(**batch).last_hidden_state * mask).sum(1) / mask.sum(1))
        return torch.cat(vectors)
