"""Reads `labels/pages.txt`: pages of reviews, with the points that they make and the questions that they answer."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ...errors import ReviewRankError
from ...schema import Review
from ...text.document import Document, read_document
from .labels import numbered_lines

_HELD_OUT_ONE_IN = 5


class Point(NamedTuple):
    polarity: str
    grades: dict[int, int]  # Of each clause that makes it, as a headline.


@dataclass
class Page:
    """Clauses are numbered through the whole page."""

    hashes: list[str]
    documents: list[Document]
    held_out: bool  # From the sentence model, so that the weights of the findings can be fitted on it.
    points: list[Point] = field(default_factory=list)
    answers: dict[str, list[int]] = field(default_factory=dict)  # By question.

    def clause_at(self, review: str, offset: str) -> int:
        before, document = self.documents[: int(review)], self.documents[int(review)]
        starts = [clause.field.offsets[clause.start] for clause in document.clauses]
        return sum(len(own.clauses) for own in before) + max(bisect_right(starts, int(offset)) - 1, 0)


def read_pages(path: Path, texts: Mapping[str, tuple[str, str]]) -> list[Page]:
    """`texts` gives each public text and its language, by its hash."""
    pages: list[Page] = []
    for place, line in numbered_lines(path):
        mark, _, rest = line.partition(" ")
        try:
            if mark == "=":
                documents = [read_document(Review(digest, texts[digest][0])) for digest in rest.split()]
                pages.append(Page(rest.split(), documents, len(pages) % _HELD_OUT_ONE_IN == 0))
            elif mark == "?":
                question, _, clauses = rest.rpartition(" |")
                pages[-1].answers[question] = [pages[-1].clause_at(*own.split(":")) for own in clauses.split()]
            else:
                graded = (own.split(":") for own in rest.split())
                grades = {pages[-1].clause_at(review, offset): int(grade) for review, offset, grade in graded}
                pages[-1].points.append(Point({"-": "negative", "+": "positive"}[mark], grades))
        except (LookupError, TypeError, ValueError) as error:
            raise ReviewRankError(f"{place} cannot be read, or names a text that is not in the data.") from error
    return pages
