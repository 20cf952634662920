"""Pools the network's output for each token into predictions for each clause."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints, unit_rows
from . import outputs
from .outputs import POLARITIES, QUALITIES, TAGS, TOPICS

# A row of predictions has the columns of the network's output, then these.
_TOKENS = outputs.EMBEDDING_COLUMNS.stop
_TOPIC_POLARITIES = slice(_TOKENS + 1, _TOKENS + 1 + len(TOPICS) * len(POLARITIES))
COLUMNS = _TOPIC_POLARITIES.stop


@dataclass(frozen=True)
class Predictions:
    """A row per clause. Odds add up over the clauses of a sentence; the rest is averaged by `tokens`."""

    rows: Floats

    @property
    def tokens(self) -> Floats:
        return self.rows[:, _TOKENS]

    @property
    def topic_odds(self) -> Floats:
        return self.rows[:, outputs.TOPIC_COLUMNS]

    @cached_property
    def topics(self) -> Floats:
        """The probability of each."""
        return self.topic_odds / (1 + self.topic_odds)

    @property
    def topic_polarities(self) -> Floats:
        """Logits: clauses x TOPICS x POLARITIES. They come from the words that raised the topic."""
        return self.rows[:, _TOPIC_POLARITIES].reshape(len(self.rows), len(TOPICS), len(POLARITIES))

    @property
    def polarities(self) -> Floats:
        """Logits: clauses x POLARITIES."""
        return self.rows[:, outputs.POLARITY_COLUMNS]

    @cached_property
    def embeddings(self) -> Floats:
        """Unit vectors, which are near each other for clauses that mean the same in any language."""
        return unit_rows(self.rows[:, outputs.EMBEDDING_COLUMNS])

    def value(self, name: str) -> Floats:
        """The odds of one of TAGS, or the value or logit of one of QUALITIES."""
        return self.rows[:, outputs.TAG_COLUMNS.start + (*TAGS, *QUALITIES).index(name)]

    def by_sentence(self, starts: Ints) -> dict[str, Floats]:
        """The odds of each of TAGS, the value or logit of each of QUALITIES, and "tokens"."""
        tokens = np.add.reduceat(self.tokens, starts)
        odds = np.add.reduceat(self.rows[:, outputs.TAG_COLUMNS], starts)
        qualities = np.add.reduceat(self.rows[:, outputs.QUALITY_COLUMNS] * self.tokens[:, None], starts)
        return dict(zip((*TAGS, *QUALITIES, "tokens"), (*odds.T, *qualities.T / tokens, tokens), strict=True))


def pool(output: Floats, lengths: Ints) -> Floats:
    """`output` is the network's for a batch of windows, and `lengths` are those of all their clauses."""
    tokens = output[:, 1:].reshape(-1, output.shape[2])  # The start token is in no clause.
    as_odds = tokens[:, : outputs.TAG_COLUMNS.stop]
    np.exp(as_odds.clip(-outputs.LOGIT_LIMIT, outputs.LOGIT_LIMIT), out=as_odds)
    rows = np.empty((len(lengths), COLUMNS), np.float32)
    start = 0
    for row, length in zip(rows, lengths.tolist(), strict=True):
        clause = tokens[start : start + length]
        clause.sum(axis=0, out=row[:_TOKENS])
        row[_TOPIC_POLARITIES] = (clause[:, outputs.TOPIC_COLUMNS].T @ clause[:, outputs.POLARITY_COLUMNS]).ravel()
        start += length
    rows[:, _TOKENS] = lengths
    rows[:, outputs.TAG_COLUMNS.stop : _TOKENS] /= rows[:, _TOKENS, None]
    rows[:, _TOPIC_POLARITIES] /= rows[:, outputs.TOPIC_COLUMNS].repeat(len(POLARITIES), axis=1)
    return rows
