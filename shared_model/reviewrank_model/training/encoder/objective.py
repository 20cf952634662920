"""Pools the network's output over each example, and measures how far it is from the example's targets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from ...encoder import outputs
from ...encoder.outputs import POLARITIES, QUALITIES, TAGS, TOPICS
from ...encoder.subwords import Window
from .examples import Example
from .network import Network, pack

VALUES = (*TAGS, *QUALITIES)
_REGRESSED = torch.tensor([name in ("usefulness", "specificity") for name in VALUES])
_VALUE_WEIGHTS = torch.tensor(
    [{"usefulness": 6, "specificity": 1.5, "hazard": 3, "bot": 1.5}.get(name, 1) for name in VALUES]
)
_TOPIC_WEIGHT, _POLARITY_WEIGHT, _EMBEDDING_WEIGHT = 0.6, 0.8, 3.0
_SMOOTHING = 0.03
_UNKNOWN = -100  # What PyTorch's cross-entropy leaves out.


class Tokenised(NamedTuple):
    example: Example
    windows: list[Window]

    @property
    def tokens(self) -> int:
        return sum(len(window.tokens) for window in self.windows)


class Pooled(NamedTuple):
    values: Tensor  # examples x VALUES
    topics: Tensor  # examples x TOPICS
    topic_polarities: Tensor  # examples x TOPICS x POLARITIES
    means: Tensor  # examples x the network's outputs
    clause_means: Tensor  # clauses x the network's outputs


def predict(network: Network, batch: Sequence[Tokenised]) -> Pooled:
    """Pools as `encoder.predictions` does when serving, but so that gradients pass."""
    windows = [(row, window) for row, (_, own) in enumerate(batch) for window in own]
    packed = pack([window.tokens for _, window in windows])
    output = network(packed)
    in_example = torch.zeros(len(batch), len(output))
    in_clause = torch.zeros(sum(len(window.lengths) for _, window in windows), len(output))
    clause = 0
    for (row, window), start in zip(windows, packed.starts, strict=True):
        start += 1
        for length in window.lengths:
            in_example[row, start : start + length] = in_clause[clause, start : start + length] = 1
            start, clause = start + length, clause + 1
    means, clause_means = (within @ output / within.sum(1, keepdim=True) for within in (in_example, in_clause))
    odds = output[:, : outputs.TAG_COLUMNS.stop].clamp(-outputs.LOGIT_LIMIT, outputs.LOGIT_LIMIT).exp()
    summed = in_example @ odds
    weighted = odds[:, outputs.TOPIC_COLUMNS, None] * output[:, None, outputs.POLARITY_COLUMNS]
    polarities = (in_example @ weighted.flatten(1)).unflatten(1, (len(TOPICS), -1))
    return Pooled(
        torch.cat([summed[:, outputs.TAG_COLUMNS].log(), means[:, outputs.QUALITY_COLUMNS]], 1),
        summed[:, outputs.TOPIC_COLUMNS].log(),
        polarities / summed[:, outputs.TOPIC_COLUMNS, None],
        means,
        clause_means,
    )


def value_targets(examples: Sequence[Example]) -> Tensor:
    return torch.tensor([[example.values.get(name, torch.nan) for name in VALUES] for example in examples])


def topic_targets(examples: Sequence[Example]) -> Tensor:
    """examples x TOPICS: the topic's place in POLARITIES, or a negative number if it is not discussed."""
    return torch.stack([_places([(example.topics or {}).get(topic) for topic in TOPICS]) for example in examples])


def loss(pooled: Pooled, examples: Sequence[Example], embeddings: Mapping[str, Tensor]) -> Tensor:
    total = (
        _value_loss(pooled.values, value_targets(examples))
        + _TOPIC_WEIGHT * _topic_loss(pooled, examples)
        + _POLARITY_WEIGHT * _polarity_loss(pooled, examples)
        + _EMBEDDING_WEIGHT * (1 - embedding_cosines(pooled, examples, embeddings)).sum()
    )
    return total / len(examples)


def embedding_cosines(pooled: Pooled, examples: Sequence[Example], embeddings: Mapping[str, Tensor]) -> Tensor:
    """A translation is cut into other clauses than its original, so it is compared with that as a whole."""
    cosines = []
    by_example = pooled.clause_means[:, outputs.EMBEDDING_COLUMNS].split([len(e.clauses) for e in examples])
    for example, ours, whole in zip(examples, by_example, pooled.means[:, outputs.EMBEDDING_COLUMNS], strict=True):
        if example.embedded:
            clauses = (example.original or example).clauses
            targets = torch.stack([embeddings[clause] for clause in clauses]).float()
            if example.original:
                ours, targets = whole[None], torch.tensor([[float(len(clause)) for clause in clauses]]) @ targets
            cosines.append(functional.cosine_similarity(ours, targets).mean())
    return torch.stack(cosines) if cosines else torch.ones(0)


def _value_loss(values: Tensor, targets: Tensor) -> Tensor:
    known, targets = ~targets.isnan(), targets.nan_to_num()
    classified = functional.binary_cross_entropy_with_logits(values, targets, reduction="none")
    return (torch.where(_REGRESSED, (values - targets).square(), classified) * known * _VALUE_WEIGHTS).sum()


def _topic_loss(pooled: Pooled, examples: Sequence[Example]) -> Tensor:
    targets, known = topic_targets(examples), torch.tensor([example.topics is not None for example in examples])
    found = functional.binary_cross_entropy_with_logits(
        pooled.topics[known], (targets[known] >= 0).float(), pos_weight=torch.tensor(2.0), reduction="sum"
    )
    return found + _cross_entropy(pooled.topic_polarities.flatten(0, 1), targets.flatten())


def _polarity_loss(pooled: Pooled, examples: Sequence[Example]) -> Tensor:
    of_clauses = [e.clause_polarities.get(place) for e in examples for place in range(len(e.clauses))]
    logits = torch.cat([pooled.means, pooled.clause_means])[:, outputs.POLARITY_COLUMNS]
    return _cross_entropy(logits, _places([*(example.polarity for example in examples), *of_clauses]))


def _cross_entropy(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.cross_entropy(logits, targets, reduction="sum", label_smoothing=_SMOOTHING)


def _places(polarities: Sequence[str | None]) -> Tensor:
    return torch.tensor([POLARITIES.index(polarity) if polarity else _UNKNOWN for polarity in polarities])
