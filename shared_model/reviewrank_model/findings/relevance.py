"""Finds the clause of a review that best answers a shopper's question."""

from ..scoring.evidence import Evidence

_ANSWERS_FROM = 0.45


def answer(query: Evidence, evidence: Evidence) -> tuple[float, str | None]:
    """The review's relevance, from 0 to 1, and the clause that answers, if one does."""
    cosines = (evidence.clauses.embeddings @ query.clauses.embeddings.T).max(axis=1, initial=0)
    if not len(cosines):
        return 0.0, None
    best = int(cosines.argmax())
    quote = evidence.document.clauses[best].quote() if cosines[best] >= _ANSWERS_FROM else None
    return round(min(float(cosines[best]), 1), 3), quote
