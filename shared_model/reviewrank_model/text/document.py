"""A review as the later stages read it: normalised, named by language, and cut into sentences and clauses."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .clauses import MAX_CLAUSE, split_clauses, split_sentences
from .headings import split_passages
from .language import detect_language
from .normalise import Normalised, normalise
from .words import STOP, Titled, find_words


class Clause(NamedTuple):
    text: str
    field: Normalised  # The title or the text.
    start: int
    side: float  # From -1 to 1: what the heading above it says of its polarity.

    def quote(self, start: int = 0, end: int | None = None) -> str:
        """The clause, or a part of it, as the review has it."""
        return self.field.quote(self.start + start, self.start + (end or len(self.text)))[:MAX_CLAUSE]


@dataclass(frozen=True)
class Document:
    fields: list[Normalised]  # The title, if it has one, is read as the first sentence.
    language: str

    @cached_property
    def words(self) -> list[str]:
        return [word for field in self.fields for word in [*find_words(field.text), STOP]]

    @cached_property
    def sentences(self) -> list[list[Clause]]:
        return [sentence for field in self.fields for sentence in _sentences(field, self.language) if sentence]

    @cached_property
    def clauses(self) -> list[Clause]:
        return [clause for sentence in self.sentences for clause in sentence]


def read_document(review: Titled) -> Document:
    fields = [normalise(field) for field in (review.title, review.text) if field]
    return Document(fields, detect_language("\n".join(field.text for field in fields)))


def _sentences(field: Normalised, language: str) -> Iterator[list[Clause]]:
    for span, side in split_passages(field.text):
        for place, sentence in enumerate(split_sentences(field.text, span, language)):
            weight = side / 2 if place else side  # Prose that runs on after an item may have left the heading behind.
            yield [Clause(field.text[a:b], field, a, weight) for a, b in split_clauses(field.text, sentence)]
