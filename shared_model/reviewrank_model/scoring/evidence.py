"""What the sentence model makes of each sentence of a review, and how much each may count towards its score."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints
from ..encoder.predictions import Predictions
from ..encoder.sentence_model import SentenceModel
from ..text.document import Document
from ..text.shingles import shingles
from ..text.words import STOP, find_words, without_punctuation

_SHORTEST_GARBLED = 8  # Tokens. "Nice phone good battery" is how many people write.
_VERDICT = 0.8  # The specificity up to which a sentence gives no detail.


@dataclass(frozen=True)
class Evidence:
    document: Document
    clauses: Predictions
    clause_words: list[list[str]]
    sentence_of_clause: Ints
    # The rest have an entry per sentence.
    words: list[list[str]]
    sentences: dict[str, Floats]  # As `Predictions.by_sentence` gives them.
    off_topic: Floats  # A probability, as is the next.
    garbled: Floats
    repeated: Floats  # The share of it that the review has said before.

    @cached_property
    def worth(self) -> Floats:
        """From 0 to 1: whether the sentence is a new, real statement about this product."""
        worth: Floats = (1 - self.off_topic) * (1 - self.garbled) * (1 - self.repeated) / (1 + self.sentences["bot"])
        return worth

    @cached_property
    def word_counts(self) -> Ints:
        return np.array([len(sentence) for sentence in self.words], np.intp)

    def detail(self, worth: Floats) -> float:
        """One specific sentence gives about 1, and so do several that are fairly so."""
        return float((worth * self.sentences["specificity"] - _VERDICT).clip(0).sum())

    def strongest(self, tag: str) -> float:
        """The highest probability of a tag in any sentence that is not garbled."""
        odds = float(self.sentences[tag][self.garbled < 0.5].max(initial=0))
        return odds / (1 + odds)


def gather(documents: Sequence[Document], model: SentenceModel) -> list[Evidence]:
    texts = [[tuple(clause.text for clause in sentence) for sentence in own.sentences] for own in documents]
    return list(map(_evidence, documents, model.read(texts)))


def _evidence(document: Document, clauses: Predictions) -> Evidence:
    sizes = np.array([len(sentence) for sentence in document.sentences], np.intp)
    starts = sizes.cumsum() - sizes
    sentences = clauses.by_sentence(starts)
    clause_words = [find_words(clause.text) for clause in document.clauses]
    words = [
        [*(word for own in clause_words[start : start + size] for word in without_punctuation(own)), STOP]
        for start, size in zip(starts.tolist(), sizes.tolist(), strict=True)
    ]
    return Evidence(
        document,
        clauses,
        clause_words,
        np.repeat(np.arange(len(sizes)), sizes),
        words,
        sentences,
        off_topic=_with_digressions(_probability(sentences["off"]), clauses.topics.max(axis=1, initial=0), starts),
        garbled=_probability(sentences["garbled"]) * (sentences["tokens"] >= _SHORTEST_GARBLED),
        repeated=_repeated_shares(words, document.language),
    )


def _with_digressions(off_topic: Floats, on_a_topic: Floats, starts: Ints) -> Floats:
    """The model reads a sentence alone. One that discusses nothing, between two that digress, digresses too."""
    if len(starts) > 2:
        between = np.minimum(off_topic[:-2], off_topic[2:]) * (1 - np.maximum.reduceat(on_a_topic, starts)[1:-1])
        off_topic[1:-1] = np.maximum(off_topic[1:-1], between)
    return off_topic


def _repeated_shares(sentences: list[list[str]], language: str) -> Floats:
    said: set[tuple[str, ...]] = set()
    shares = []
    for words in sentences:
        own, before = shingles(words, language) or [tuple(words)], len(said)
        said.update(own)
        shares.append(1 - (len(said) - before) / len(own))
    return np.array(shares)


def _probability(logits: Floats) -> Floats:
    probability: Floats = 0.5 + 0.5 * np.tanh(logits / 2)
    return probability
