"""What training is given, and how much of it each part of the model needs."""

from dataclasses import dataclass

from ...reading.record import Record
from .term_counts import TermCounts

# With less than this, a part is kept from the current model.
GAIN_NEEDS = 300  # Reviews with 5+ votes in each class, Helpful and Unhelpful: the size of the paper's experiment.
VOTES_NEED = 1_000  # Reviews with a vote for or against, or that can be compared with another by up-votes.
BREADTH_NEEDS = 50_000  # Reviews, spread over KINDS_NEEDED kinds of product, to learn a part afresh.
KINDS_NEEDED, KIND_NEEDS = 8, 500  # Kinds of product, and the reviews that each must have.
VOTES_AFRESH_NEED = 20_000  # With fewer votes, or fewer kinds, the votes only correct the current model's weights.


@dataclass(frozen=True)
class Corpus:
    counts: TermCounts  # Over every review.
    sample: list[Record]  # Bounded, and in an order that depends on the data alone.
    sources: dict[str, int]  # How many reviews each data set gave.
