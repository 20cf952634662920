"""One round of training."""

import random
import time
from collections.abc import Iterator, Mapping, Sequence

import torch
from torch import Tensor

from .network import Network
from .objective import Tokenised, loss, predict

_BATCH_TOKENS = 1_200
_HEAD_RATE = 10  # Times that of the layers.
_WARM_UP = 0.05  # The share of the steps.


def batches(examples: Sequence[Tokenised]) -> Iterator[list[Tokenised]]:
    batch, tokens = [], 0
    for example in examples:
        batch.append(example)
        if (tokens := tokens + example.tokens) >= _BATCH_TOKENS:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch


def mix(sources: Sequence[tuple[Sequence[Tokenised], float]], rng: random.Random) -> list[Tokenised]:
    """Each source for its number of passes, spread evenly over the round, so that no example comes twice in a row."""
    timed = []
    for examples, passes in sources:
        shuffled = [example for _ in range(int(passes) + 1) for example in rng.sample(examples, len(examples))]
        count = int(passes * len(examples))
        timed += [((place + rng.random()) / count, example) for place, example in enumerate(shuffled[:count])]
    return [example for _, example in sorted(timed, key=lambda pair: pair[0])]


def train(network: Network, examples: Sequence[Tokenised], embeddings: Mapping[str, Tensor], rate: float) -> None:
    steps = list(batches(examples))
    body = [weights for name, weights in network.named_parameters() if not name.startswith("head.")]
    groups = [{"params": body}, {"params": network.head.parameters(), "lr": _HEAD_RATE * rate}]
    optimiser = torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * len(steps)), (1 - step / len(steps)) / (1 - _WARM_UP))
    )
    network.train()
    started, recent = time.monotonic(), []
    for step, batch in enumerate(steps, 1):
        error = loss(predict(network, batch), [example for example, _ in batch], embeddings)
        error.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent.append(error.item())
        if step % 100 == 0:
            minutes = (time.monotonic() - started) / 60
            print(f"step {step} of {len(steps)}, {minutes:.1f} min, loss {sum(recent[-100:]) / 100:.3f}", flush=True)
    network.eval()
