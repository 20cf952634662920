"""Narrows the student's feed-forward blocks, which are two thirds of a BERT layer's work."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .network import WIDTH, Layer, Network, inputs_of

_DROPPED_AT_ONCE = 16
_RIDGE = 1e-3


@torch.no_grad()
def prune(network: Network, neurons: int, sequences: Sequence[Sequence[int]]) -> None:
    """Keeps the neurons that the others cannot stand in for, and refits each block's output by least squares."""
    activations = inputs_of(network, [layer.down for layer in network.layers], sequences)
    for layer, seen in zip(network.layers, activations, strict=True):
        _prune_layer(layer, neurons, seen)


def _prune_layer(layer: Layer, neurons: int, seen: Tensor) -> None:
    mean, covariance = seen.mean(0).double(), torch.cov(seen.T).double()
    covariance += _RIDGE * covariance.diag().mean() * torch.eye(len(mean))
    weights = layer.down.weight.double()
    kept, inverse = torch.arange(len(mean)), covariance.inverse()
    while len(kept) > neurons:  # Optimal Brain Surgeon, on whole neurons.
        order = (weights.square().sum(0) / inverse.diag()).argsort()
        count = min(_DROPPED_AT_ONCE, len(kept) - neurons)
        gone, stay = order[:count], order[count:].sort().values
        update = torch.linalg.solve(inverse[gone][:, gone], inverse[gone][:, stay])
        weights = weights[:, stay] - weights[:, gone] @ update
        kept, inverse = kept[stay], inverse[stay][:, stay] - inverse[stay][:, gone] @ update
    up, down = nn.Linear(WIDTH, neurons), nn.Linear(neurons, WIDTH)
    up.load_state_dict({"weight": layer.up.weight[kept], "bias": layer.up.bias[kept]})
    bias = layer.down.bias + layer.down.weight.double() @ mean - weights @ mean[kept]
    down.load_state_dict({"weight": weights, "bias": bias})
    layer.up, layer.down = up, down
