"""What the parts of the benchmark share."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from msgspec.structs import replace

from reviewrank_model.reading.record import Record


class Row(NamedTuple):
    path: str
    measured: str
    target: str
    baseline: str = ""


def fresh_pages(records: Sequence[Record], size: int, pages: int) -> Iterator[list[Record]]:
    """Reviews are used again when they run out, but each time with a new ending, so no cache could answer."""
    rng = random.Random(size)
    supply = cycle(rng.sample(records, len(records)))
    for _ in range(pages):
        yield [replace(record, text=f"{record.text} #{rng.getrandbits(32):x}") for record in islice(supply, size)]
