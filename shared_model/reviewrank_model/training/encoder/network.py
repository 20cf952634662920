"""The transformer under PyTorch, for the teacher and the student alike. It is BERT's, with fixed word embeddings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...encoder.subwords import MAX_TOKENS

WIDTH, HEADS, NORM_EPSILON = 384, 12, 1e-12
POSITIONS = MAX_TOKENS + 1  # The teacher also reads an end token.
_DROPOUT = 0.1


class Packed(NamedTuple):
    """Sequences laid end to end in rows of one length, so that almost no work goes on padding."""

    tokens: Tensor  # rows x length, as are the next two
    positions: Tensor
    sequence: Tensor  # Which sequence each token is of; -1 for padding.
    starts: list[int]  # Where each sequence is in the flattened rows.


def pack(sequences: Sequence[Sequence[int]]) -> Packed:
    """First fit, longest first."""
    length = max(48, *map(len, sequences))
    filled: list[int] = []
    starts = [0] * len(sequences)
    for number in sorted(range(len(sequences)), key=lambda number: -len(sequences[number])):
        size = len(sequences[number])
        row = next((row for row, used in enumerate(filled) if used + size <= length), len(filled))
        filled += [0] * (row == len(filled))
        starts[number] = row * length + filled[row]
        filled[row] += size
    tokens, positions, owner = ([fill] * (len(filled) * length) for fill in (0, 0, -1))
    for number, (start, sequence) in enumerate(zip(starts, sequences, strict=True)):
        place = slice(start, start + len(sequence))
        tokens[place], positions[place], owner[place] = sequence, range(len(sequence)), [number] * len(sequence)
    rows = torch.tensor([tokens, positions, owner]).view(3, -1, length)
    return Packed(rows[0], rows[1], rows[2], starts)


class Layer(nn.Module):
    def __init__(self, neurons: int) -> None:
        super().__init__()
        self.query_key_value, self.attended = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.up, self.down = nn.Linear(WIDTH, neurons), nn.Linear(neurons, WIDTH)
        self.first_norm, self.second_norm = nn.LayerNorm(WIDTH, NORM_EPSILON), nn.LayerNorm(WIDTH, NORM_EPSILON)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        query, key, value = self.query_key_value(states).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)
        states = self.first_norm(states + self.attended(attended))
        return self.second_norm(states + self.down(functional.gelu(self.up(states))))


class Network(nn.Module):
    def __init__(self, words: Tensor, layers: int, neurons: int, outputs: int) -> None:
        super().__init__()
        self.words = words
        self.positions = nn.Parameter(torch.zeros(POSITIONS, WIDTH))
        self.norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.layers = nn.ModuleList(Layer(neurons) for _ in range(layers))
        self.head = nn.Linear(WIDTH, outputs) if outputs else nn.Identity()

    def forward(self, packed: Packed) -> Tensor:
        """A row for each token of the flattened rows."""
        states = self.norm(self.words[packed.tokens] + functional.embedding(packed.positions, self.positions))
        states = functional.dropout(states, _DROPOUT, self.training)
        mask = (packed.sequence[:, :, None] == packed.sequence[:, None, :])[:, None]
        for layer in self.layers:
            states = layer(states, mask)
        return self.head(states).flatten(0, 1)


def from_bert(weights: Mapping[str, Tensor], words: Tensor, layers: int) -> Network:
    """The first layers of a checkpoint in Hugging Face's naming."""
    network = Network(words, layers, len(weights["encoder.layer.0.intermediate.dense.bias"]), outputs=0)
    segment = weights["embeddings.token_type_embeddings.weight"][0]
    state = {"positions": weights["embeddings.position_embeddings.weight"][:POSITIONS] + segment}
    sources = {
        "query_key_value": ["attention.self.query", "attention.self.key", "attention.self.value"],
        "attended": ["attention.output.dense"],
        "first_norm": ["attention.output.LayerNorm"],
        "up": ["intermediate.dense"],
        "down": ["output.dense"],
        "second_norm": ["output.LayerNorm"],
    }
    for kind in ("weight", "bias"):
        state[f"norm.{kind}"] = weights[f"embeddings.LayerNorm.{kind}"]
        for layer in range(layers):
            for ours, theirs in sources.items():
                parts = [weights[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs]
                state[f"layers.{layer}.{ours}.{kind}"] = torch.cat(parts)
    network.load_state_dict(state)
    network.eval()
    return network


@torch.no_grad()
def inputs_of(network: Network, modules: Sequence[nn.Module], sequences: Sequence[Sequence[int]]) -> list[Tensor]:
    """What each of the modules is given while the network reads the sequences: a row per token."""
    seen: list[list[Tensor]] = [[] for _ in modules]
    hooks = [
        module.register_forward_pre_hook(lambda _, given, rows=rows: rows.append(given[0].flatten(0, 1)))
        for module, rows in zip(modules, seen, strict=True)
    ]
    batches = [pack(sequences[start : start + 64]) for start in range(0, len(sequences), 64)]
    for packed in batches:
        network(packed)
    for hook in hooks:
        hook.remove()
    is_token = torch.cat([packed.sequence.flatten() >= 0 for packed in batches])
    return [torch.cat(rows)[is_token] for rows in seen]
