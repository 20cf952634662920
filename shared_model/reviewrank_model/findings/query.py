"""Finds the clause of a review that best answers a shopper's question."""

from collections import defaultdict

import numpy as np

from ..arrays import Floats, unit_rows
from ..encoder.sentence_model import SentenceModel
from ..schema import Review
from ..scoring.evidence import Evidence, gather
from ..text.clauses import after_conjunction
from ..text.document import read_document
from ..text.words import without_punctuation
from .weights import Weights

_STEM = 5  # Letters. Words that begin alike are taken as one, which needs no stemmer for each language.
_COMMON_UP_TO = 11.7  # The rarity of words such as "does" and "the".
_LITERAL = 0.5  # The least relevance of a clause that holds every telling word of the query.


class Query:
    def __init__(self, text: str, model: SentenceModel) -> None:
        [evidence] = gather([read_document(Review("", text))], model)
        clauses = evidence.clauses
        self._embedding = unit_rows(clauses.tokens[None] @ clauses.embeddings)[0]
        self._topics = clauses.topics.max(axis=0, initial=0)
        self._stems: dict[str, float] = defaultdict(float)  # Each one's share of the query.
        rarities = {
            word: max(model.rarity(word) - _COMMON_UP_TO, 0.1) for word in without_punctuation(evidence.document.words)
        }
        for word, rarity in rarities.items():
            self._stems[word[:_STEM]] += rarity / sum(rarities.values())

    def signals(self, evidence: Evidence) -> Floats:
        """A row per clause. The first column is how much of the query it has word for word."""
        clauses, topics = evidence.clauses, evidence.clauses.topics
        stems = ({word[:_STEM] for word in words} for words in evidence.clause_words)
        signals = (
            [sum(share for stem, share in self._stems.items() if stem in own) for own in stems],
            clauses.embeddings @ self._embedding,
            topics @ self._topics,
            unit_rows(topics) @ unit_rows(self._topics[None])[0],
            clauses.value("specificity"),
            np.log(clauses.tokens),
            np.ones(len(topics)),
        )
        return np.column_stack(signals)

    def relevances(self, evidence: Evidence, weights: Weights) -> Floats:
        """Of each clause, from 0 to 1."""
        signals = self.signals(evidence)
        chances = 1 / (1 + np.exp(-signals @ weights.relevance))
        relevances: Floats = chances + _LITERAL * (1 - chances) * (signals[:, 0] > 0.95)
        return relevances

    def answer(self, evidence: Evidence, weights: Weights) -> tuple[float, str | None]:
        """The review's relevance, and the clause that answers, if one does."""
        relevances = self.relevances(evidence, weights)
        best = float(relevances.max(initial=0))
        if best < weights.answers_from:
            return round(best, 4), None
        clause = evidence.document.clauses[int(relevances.argmax())]
        return round(best, 4), clause.quote(after_conjunction(clause.text))
