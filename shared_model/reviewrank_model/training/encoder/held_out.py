"""How well the student does on the examples that it was not trained on."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor

from ...encoder.outputs import POLARITIES, POLARITY_COLUMNS
from .network import Network
from .objective import VALUES, Pooled, Tokenised, embedding_cosines, predict, topic_targets, value_targets
from .train import batches

_FEWEST = 5  # Examples of a kind, below which no figure is given.


@torch.no_grad()
def predict_all(network: Network, examples: Sequence[Tokenised]) -> Pooled:
    return Pooled(*map(torch.cat, zip(*(predict(network, batch) for batch in batches(examples)), strict=True)))


def measure(network: Network, held_out: Sequence[Tokenised], embeddings: Mapping[str, Tensor]) -> dict[str, float]:
    """Correlations for values, F1 for tags and topics, accuracy for polarity, and the cosine with the teacher."""
    pooled, examples = predict_all(network, held_out), [example for example, _ in held_out]
    figures = {}
    for name, ours, targets in zip(VALUES, pooled.values.T, value_targets(examples).T, strict=True):
        ours, targets = ours[~targets.isnan()], targets[~targets.isnan()]
        if (targets > 0).sum() >= _FEWEST:
            is_value = name in ("usefulness", "specificity")
            figures[name] = torch.stack([ours, targets]).corrcoef()[0, 1] if is_value else _f1(ours > 0, targets > 0)
    topics, known = topic_targets(examples), torch.tensor([example.topics is not None for example in examples])
    if (topics >= 0).sum() >= _FEWEST:
        figures["topics"] = _f1(pooled.topics[known] > 0, topics[known] >= 0)
        figures["topic polarity"] = (pooled.topic_polarities.argmax(2) == topics)[topics >= 0].float().mean()
    of_clauses = [e.clause_polarities.get(place) for e in examples for place in range(len(e.clauses))]
    chosen = torch.cat([pooled.means, pooled.clause_means])[:, POLARITY_COLUMNS].argmax(1).tolist()
    wanted = [*(example.polarity for example in examples), *of_clauses]
    if right := [POLARITIES[place] == polarity for place, polarity in zip(chosen, wanted, strict=True) if polarity]:
        figures["polarity"] = torch.tensor(right).float().mean()
    if len(cosines := embedding_cosines(pooled, examples, embeddings)):
        figures["embedding"] = cosines.mean()
    return {name: round(float(value), 3) for name, value in figures.items()}


def _f1(found: Tensor, wanted: Tensor) -> Tensor:
    return 2 * (found & wanted).sum() / (found.sum() + wanted.sum())
