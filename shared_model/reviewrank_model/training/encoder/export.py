"""Writes a network as an ONNX graph of onnxruntime's fused integer operators.

The ranges of the activations are fixed here, from a sample. Dynamic quantisation would take them from each batch, and
a clause's predictions would then depend on its neighbours. The graph takes no mask, so a batch is of one length.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from onnx import NodeProto, TensorProto, helper, numpy_helper
from torch import Tensor, nn

from .network import HEADS, NORM_EPSILON, Network, inputs_of
from .vocabulary import GROUP, Vocabulary

_FUSED = "com.microsoft"
_WEIGHT_LEVELS = 63  # Without VNNI, x86 adds pairs of products in 16 bits, which weights of 8 bits could overflow.
_CLIPPED = 5e-4  # The share of tokens whose most extreme activation is left outside the range.


class _Graph:
    def __init__(self, activations: dict[nn.Module, Tensor]) -> None:
        self._activations = activations
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: Any) -> str:
        array = value.detach().numpy() if isinstance(value, Tensor) else np.asarray(value)
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return str(self.constants[-1].name)

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """An input that is not the name of a value becomes a constant."""
        names = [given if isinstance(given, str) else self.constant(given) for given in inputs]
        self.nodes.append(helper.make_node(operator, names, [f"v{len(self.nodes)}"], **attributes))
        return str(self.nodes[-1].output[0])

    def linear(self, states: str, layer: nn.Linear) -> str:
        """A few channels are far larger than the rest, so some of their size is moved to the weights (SmoothQuant)."""
        seen = self._activations[layer]
        smoothing = (seen.abs().amax(0) / layer.weight.abs().amax(0)).sqrt().clamp(min=1e-3)
        seen, weights = seen / smoothing, layer.weight * smoothing
        low, high = seen.amin(1).quantile(_CLIPPED).clamp(max=0), seen.amax(1).quantile(1 - _CLIPPED)
        step, weight_steps = (high - low) / 255, weights.abs().amax(1) / _WEIGHT_LEVELS
        zero = (-low / step).round().to(torch.uint8)
        # onnxruntime 1.23, the last for Intel Macs, lacks this operator's standard form in this opset.
        levels = self.add("QuantizeLinear", self.add("Mul", states, 1 / smoothing), step, zero, domain=_FUSED)
        weight_levels = (weights / weight_steps[:, None]).round().to(torch.int8).T.contiguous()
        arguments = levels, weight_levels, step, weight_steps, zero, "", layer.bias
        return self.add("MatMulIntegerToFloat", *arguments, domain=_FUSED)

    def add_and_norm(self, states: str, change: str, norm: nn.LayerNorm) -> str:
        """These two are three times as fast as SkipLayerNormalization."""
        summed = self.add("Add", states, change)
        return self.add("LayerNormalization", summed, norm.weight, norm.bias, epsilon=NORM_EPSILON)

    def attention(self, query_key_value: str) -> str:
        parts = [f"{query_key_value}{part}" for part in "qkv"]
        self.nodes.append(helper.make_node("Split", [query_key_value], parts, axis=2, num_outputs=3))
        return self.add("Attention", *parts, q_num_heads=HEADS, kv_num_heads=HEADS)

    def embed(self, vocabulary: Vocabulary, network: Network) -> str:
        """A byte holds two levels. Unpacking them here is ten times as fast as GatherBlockQuantized."""
        high, low = (vocabulary.levels.flatten(1) + 8).to(torch.uint8).chunk(2, dim=1)
        packed = self.add("Cast", self.add("Gather", high << 4 | low, "tokens"), to=TensorProto.FLOAT)
        first = self.add("Floor", self.add("Mul", packed, np.float32(1 / 16)))
        second = self.add("Sub", packed, self.add("Mul", first, np.float32(16)))
        levels = self.add("Sub", self.add("Concat", first, second, axis=2), np.float32(8))
        scales = self.add("Cast", self.add("Gather", vocabulary.scales, "tokens"), to=TensorProto.FLOAT)
        words = self.add("Reshape", self.add("Mul", self.add("Reshape", levels, [0, 0, -1, GROUP]), scales), [0, 0, -1])
        positions = self.add("Slice", network.positions, [0], self.add("Shape", "tokens", start=1))
        return self.add_and_norm(words, positions, network.norm)


@torch.no_grad()
def export(network: Network, vocabulary: Vocabulary, sample: Sequence[Sequence[int]]) -> bytes:
    """The graph takes `tokens`, of sequences x length, and gives sequences x length x the network's outputs."""
    linears = [module for module in network.layers.modules() if isinstance(module, nn.Linear)]
    graph = _Graph(dict(zip(linears, inputs_of(network.eval(), linears, sample), strict=True)))
    states = graph.embed(vocabulary, network)
    for layer in network.layers:
        attended = graph.attention(graph.linear(states, layer.query_key_value))
        states = graph.add_and_norm(states, graph.linear(attended, layer.attended), layer.first_norm)
        neurons = graph.add("Gelu", graph.linear(states, layer.up), domain=_FUSED)
        states = graph.add_and_norm(states, graph.linear(neurons, layer.down), layer.second_norm)
    if isinstance(network.head, nn.Linear):
        states = graph.add("Add", graph.add("MatMul", states, network.head.weight.T), network.head.bias)
    inputs = [helper.make_tensor_value_info("tokens", TensorProto.INT64, ["sequences", "length"])]
    outputs = [helper.make_tensor_value_info(states, TensorProto.FLOAT, ["sequences", "length", None])]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "encoder", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 23), helper.make_opsetid(_FUSED, 1)],
        ir_version=11,
    )
    return bytes(model.SerializeToString())
