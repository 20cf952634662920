"""Runs the network under onnxruntime."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import numpy as np

from ..arrays import Floats

Result = TypeVar("Result")

_BATCH_TOKENS = 512  # More is no faster, and takes memory.
_MOST_THREADS = 8


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Runtime:
    """Batches run side by side on a thread each, which wastes less than sharing out each small product of matrices."""

    def __init__(self, graph: Path | bytes) -> None:
        # onnxruntime's official builds report to Microsoft and keep a device id, unless this is set before they load.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # It keeps a plan for every shape of input.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # It is fused already.
        onnxruntime.disable_telemetry_events()  # Older builds for Windows know only this.
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._threads = ThreadPoolExecutor(min(usable_cores(), _MOST_THREADS), "encoder")

    def run(
        self, sequences: Sequence[Sequence[int]], pool: Callable[[list[int], Floats], Sequence[Result]]
    ) -> list[Result]:
        """A result per sequence. `pool` makes them from a batch: its places in `sequences`, and the network's output.

        A batch holds sequences of one length. With no padding, no sequence's result depends on the others.
        """
        by_length = defaultdict(list)
        for place, sequence in enumerate(sequences):
            by_length[len(sequence)].append(place)
        batches = [
            places[start : start + size]
            for length, places in by_length.items()
            for size in [_BATCH_TOKENS // length]
            for start in range(0, len(places), size)
        ]
        batches.sort(key=lambda places: -len(places) * len(sequences[places[0]]))

        def run_batch(places: list[int]) -> Sequence[Result]:
            tokens = np.array([sequences[place] for place in places], np.int64)
            return pool(places, self._session.run(None, {"tokens": tokens})[0])

        results: dict[int, Result] = {}
        for places, pooled in zip(batches, self._threads.map(run_batch, batches), strict=True):
            results.update(zip(places, pooled, strict=True))
        return [results[place] for place in range(len(sequences))]
