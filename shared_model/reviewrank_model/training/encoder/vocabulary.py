"""Cuts the teacher's 250,000 subwords down to those that reviews need, and their embeddings to four bits."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import torch
from sentencepiece import SentencePieceProcessor
from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]
from torch import Tensor

from ...encoder.subwords import tidy

SUBWORDS = 108_000
GROUP = 32  # Values that share one scale.
_SPECIAL_ROWS = [3, 0, 2]  # Where <unk>, <s> and </s> are in the teacher's embeddings. Other rows are one further on.


class Vocabulary(NamedTuple):
    model: bytes  # A SentencePiece model.
    levels: Tensor  # From -8 to 7: subwords x groups x GROUP
    scales: Tensor  # In half precision: subwords x groups x 1

    def embeddings(self) -> Tensor:
        return (self.levels * self.scales.float()).flatten(1)


def cut_vocabulary(model: bytes, embeddings: Tensor, texts: Iterable[str]) -> Vocabulary:
    """Keeps every single character, what `texts` use twice, and then the commonest subwords of any language."""
    whole, proto = SentencePieceProcessor(model_proto=model), ModelProto.FromString(model)
    counts = Counter(token for text in texts for token in whole.encode(tidy(text)))
    pieces = list(proto.pieces)

    def priority(number: int) -> tuple[bool, int, float]:
        is_needed = number < len(_SPECIAL_ROWS) or len(pieces[number].piece) == 1
        return is_needed, min(counts[number] // 2, 3), pieces[number].score

    kept = sorted(sorted(range(len(pieces)), key=priority, reverse=True)[:SUBWORDS])
    del proto.pieces[:]
    proto.pieces.extend(pieces[number] for number in kept)
    rows = [*_SPECIAL_ROWS, *(number + 1 for number in kept[len(_SPECIAL_ROWS) :])]
    groups = embeddings[rows].unflatten(1, (-1, GROUP))
    # The value furthest from zero becomes -8, which uses all sixteen levels.
    scales = (groups.gather(2, groups.abs().argmax(2, keepdim=True)) / -8).half()
    return Vocabulary(proto.SerializeToString(), (groups / scales).round().clamp(-8, 7).to(torch.int8), scales)
