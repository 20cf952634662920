"""What a developer would otherwise use: the teacher, which only embeds. It needs the `encoder` extra."""

import os
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from reviewrank_model.arrays import Floats, Ints
from reviewrank_model.training.encoder.teacher import TEACHER

Network = Callable[[Ints, Ints], Floats]  # From tokens and their mask to each token's vector.

_BATCH = 32  # As in sentence-transformers, which also sorts by length.
_MOST_TOKENS = 512  # Its default of 128 would leave the end of a long review unread.


class _States(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained(TEACHER)

    def forward(self, tokens: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return self.model(input_ids=tokens, attention_mask=mask).last_hidden_state


def under_pytorch() -> Network:
    states = _States().eval().requires_grad_(False)
    return lambda tokens, mask: states(torch.from_numpy(tokens), torch.from_numpy(mask)).numpy()


def in_int8() -> Network:
    """Exported and quantised in the way that onnxruntime's manual advises for a transformer."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from onnxruntime import InferenceSession
    from onnxruntime.quantization import quantize_dynamic

    names, padded = ["tokens", "mask"], torch.tensor([[1, 1, 1], [1, 1, 0]])
    with tempfile.TemporaryDirectory() as folder:
        whole, quantised = Path(folder, "whole.onnx"), Path(folder, "int8.onnx")
        axes = {name: [0, 1] for name in names}
        torch.onnx.export(_States().eval(), (padded, padded), whole, input_names=names, dynamic_axes=axes, dynamo=False)
        quantize_dynamic(whole, quantised)
        session = InferenceSession(quantised)
    return lambda tokens, mask: session.run(None, {"tokens": tokens, "mask": mask})[0]


class Teacher:
    def __init__(self, network: Network) -> None:
        self._tokeniser, self._network = AutoTokenizer.from_pretrained(TEACHER), network

    def embed(self, texts: Sequence[str]) -> Floats:
        ordered, vectors = sorted(texts, key=len), []
        for start in range(0, len(ordered), _BATCH):
            options = {"padding": True, "truncation": True, "max_length": _MOST_TOKENS, "return_tensors": "np"}
            batch = self._tokeniser(ordered[start : start + _BATCH], **options)
            mask = batch["attention_mask"]
            vectors.append((self._network(batch["input_ids"], mask) * mask[:, :, None]).sum(1) / mask.sum(1)[:, None])
        return np.concatenate(vectors)
