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
from .labelled_pages import Page
from .network import Network, pack

VALUES = (*TAGS, *QUALITIES)
_REGRESSED = torch.tensor([name in ("usefulness", "specificity", "headline") for name in VALUES])
_VALUE_WEIGHTS = torch.tensor(
    [{"usefulness": 6, "specificity": 1.5, "hazard": 3, "bot": 1.5}.get(name, 1) for name in VALUES]
)
_TOPIC_WEIGHT, _POLARITY_WEIGHT, _EMBEDDING_WEIGHT = 0.6, 0.8, 3.0
_HEADLINE_WEIGHT, _LIKENESS_WEIGHT, _SOFT_WEIGHT = 1.0, 0.5, 2.0
_HEADLINE = outputs.QUALITY_COLUMNS.start + QUALITIES.index("headline")
_ALIKE_FROM, _TEMPERATURE = 0.45, 0.1  # Of cosines.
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
        + _soft_loss(pooled, examples)
    )
    by_example = pooled.clause_means.split([len(example.clauses) for example in examples])
    for example, clauses in zip(examples, by_example, strict=True):
        if example.page:
            total = total + _page_loss(clauses, example.page)
    return total / sum(len(example.sentences) if example.page else 1 for example in examples)


def _soft_loss(pooled: Pooled, examples: Sequence[Example]) -> Tensor | float:
    """The other losses, with probabilities in place of labels."""
    is_soft = torch.tensor([example.soft is not None for example in examples])
    if not is_soft.any():
        return 0.0
    of_clauses = is_soft.repeat_interleave(torch.tensor([len(example.clauses) for example in examples]))
    ours = Pooled._make([*(part[is_soft] for part in pooled[:-1]), pooled.clause_means[of_clauses]])
    theirs = Pooled(*map(torch.cat, zip(*(example.soft for example in examples if example.soft), strict=True)))
    values = torch.where(_REGRESSED, theirs.values, theirs.values.sigmoid())
    topics = theirs.topics.sigmoid()
    of_topics = functional.binary_cross_entropy_with_logits(ours.topics, topics, reduction="sum")
    of_topics += (topics * _soft_cross_entropy(ours.topic_polarities, theirs.topic_polarities)).sum()
    polarities = (own.clause_means[:, outputs.POLARITY_COLUMNS] for own in (ours, theirs))
    of_polarities = _POLARITY_WEIGHT * _soft_cross_entropy(*polarities).sum()
    cosines = functional.cosine_similarity(*(own.clause_means[:, outputs.EMBEDDING_COLUMNS] for own in (ours, theirs)))
    of_embeddings = _EMBEDDING_WEIGHT * (1 - cosines).sum()
    return _SOFT_WEIGHT * (_value_loss(ours.values, values) + _TOPIC_WEIGHT * of_topics + of_polarities + of_embeddings)


def _soft_cross_entropy(logits: Tensor, targets: Tensor) -> Tensor:
    return -(targets.softmax(-1) * logits.log_softmax(-1)).sum(-1)


def _page_loss(clauses: Tensor, page: Page) -> Tensor:
    """Clauses that make one point, and a question and its answers, are drawn together. The rest are pushed apart."""
    count = len(clauses) - len(page.answers)
    grades, sides = torch.zeros(count), torch.zeros(len(clauses))
    alike = torch.zeros(len(clauses), len(clauses), dtype=torch.bool)
    for polarity, own in page.points:
        places = torch.tensor([*own])
        grades[places], sides[places] = torch.tensor([*own.values()]).float(), POLARITIES.index(polarity) - 1
        alike[places[:, None], places] = True
    compared = (sides[:, None] * sides > 0).fill_diagonal_(False)
    for question, answers in enumerate(page.answers.values(), count):
        compared[question, :count] = alike[question, answers] = True
    units = functional.normalize(clauses[:, outputs.EMBEDDING_COLUMNS])
    margins = (units @ units.T - _ALIKE_FROM) / _TEMPERATURE
    # The circle loss of Sun et al. (2020), around a fixed threshold.
    likeness = sum(
        functional.pad(signed.masked_fill(~(compared & wanted), -torch.inf), (0, 1)).logsumexp(1).sum()
        for signed, wanted in ((-margins, alike), (margins, ~alike))
    )
    return _HEADLINE_WEIGHT * (clauses[:count, _HEADLINE] - grades).square().sum() + _LIKENESS_WEIGHT * likeness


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
