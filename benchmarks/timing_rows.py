"""What the parts of the benchmark share."""

import random
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from reviewrank_model.reading.record import Record


class Row(NamedTuple):
    path: str
    measured: str
    target: str
    baseline: str = ""


_turns = count()


def fresh_pages(records: Sequence[Record], size: int, pages: int) -> Iterator[list[Record]]:
    """No review comes again until all the others have, by when the server's cache has forgotten it."""
    shuffled = random.Random(0).sample(records, len(records))
    for _ in range(pages):
        yield [shuffled[next(_turns) % len(shuffled)] for _ in range(size)]
