"""What training is given, and how much of it each part of the model needs."""

from dataclasses import dataclass

from ..record import Record
from .terms import TermCounts

# With less than this, a part is kept from the current model.
GAIN_NEEDS = 300  # Reviews with 5+ votes in each class, Helpful and Unhelpful: the size of the paper's experiment.
VOTES_NEED = 1_000  # Reviews with 2+ votes, or that can be compared with another by up-votes.
WORD_ORDER_NEEDS = 50_000  # Reviews of any kind.


@dataclass(frozen=True)
class Corpus:
    counts: TermCounts  # Over every review.
    sample: list[Record]  # Bounded, and in an order that depends on the data alone.
    sources: dict[str, int]  # How many reviews each data set gave.
