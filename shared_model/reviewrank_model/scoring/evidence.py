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
    def most_specific(self) -> float:
        """The highest specificity of any sentence, weighted by its worth."""
        return float((self.worth * self.sentences["specificity"]).max(initial=0))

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
        off_topic=_probability(sentences["off"]),
        garbled=_probability(sentences["garbled"]) * (sentences["tokens"] >= _SHORTEST_GARBLED),
        repeated=_repeated_shares(words, document.language),
    )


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
