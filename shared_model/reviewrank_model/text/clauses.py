"""Splits a normalised line into sentences, and a sentence into clauses that can be quoted."""

import re
from collections.abc import Iterator

from sentencex import get_sentence_boundaries

Span = tuple[int, int]

MAX_CLAUSE = 200  # characters
# Sizes in UTF-8 bytes are about the same for the same thought in Chinese and in English; sizes in characters are not.
_MAX_CLAUSE_BYTES = 300
_SHORTEST_AT_TURN, _SHORTEST_AT_COMMA = 10, 28  # bytes

_CONTRASTS = """but however although though whereas except unfortunately aber jedoch allerdings obwohl leider mais
    cependant pero aunque ma però tuttavia mas porém maar echter ale jednak niestety men dock ama ancak fakat но однако
    लेकिन मगर لكن ولكن 하지만 그러나"""
_TURN = re.compile(
    rf"(?:[;.!?]|\s[-–]+)\s+|[—。]\s*|\.{{2,}}\s*|\s(?=(?:{'|'.join(_CONTRASTS.split())})\s)|(?=但是|不过|可是|しかし)"
    r"|(?<=지만|는데)\s|(?<=すが|けど|たが)、",
    re.IGNORECASE,
)
_LINKS = "|".join([*_CONTRASTS.split(), "and", "also", "plus", "yet", "und", "et", "och", "и"])
_OPENING = re.compile(rf"(?:(?:{_LINKS}),?\s+|但是|不过|可是|しかし、?)+(?=\S.{{9}})", re.IGNORECASE)
_VERB = re.compile(r"(?:is|are|was|were|has|have|had|does|do|did|seems?|feels?)(?:n['’]t)?\s")
_COMMA = re.compile(r"[,:،]\s+|(?<=[^\x00-\u2e7f])[,、;]\s*")
_CONTENT = re.compile(r"[^\s\-+*•·▪●✓✔✗✘–—,.;:!?)](?:.*[^\s\-–—,;:、])?", re.DOTALL)
_LETTER = re.compile(r"[^\W\d_]")


def split_sentences(text: str, span: Span, language: str) -> Iterator[Span]:
    """The sentences of one line. Those with no letter, such as a list's numbers, are left out."""
    start, end = span
    for found in get_sentence_boundaries(language, text[start:end]):
        if sentence := _trimmed(text, start + found["start_index"], start + found["end_index"]):
            yield sentence


def split_clauses(text: str, sentence: Span) -> list[Span]:
    """Cuts at turns of thought, and at commas where both sides are long enough to stand alone."""
    parts = (
        piece
        for turn in _cut(text, sentence, _TURN, _SHORTEST_AT_TURN)
        for clause in _cut(text, turn, _COMMA, _SHORTEST_AT_COMMA)
        for piece in _cut_to_size(text, *clause)
    )
    return [clause for part in parts if (clause := _trimmed(text, *part))]


def after_conjunction(clause: str) -> int:
    """Where a clause begins once "but", "however," or "and" is left off, so that it can be quoted alone."""
    opening = _OPENING.match(clause)
    return opening.end() if opening else 0


def lacks_subject(clause: str) -> bool:
    """As after the comma in "The two clips that hold the lid, are flimsy"."""
    return bool(_VERB.match(clause))


def _cut(text: str, span: Span, boundary: re.Pattern[str], shortest: int) -> Iterator[Span]:
    start, end = span
    for match in boundary.finditer(text, start, end):
        cut = match.end()
        if min(_size(text[start:cut]), _size(text[cut : min(end, cut + shortest)])) >= shortest:
            yield start, cut
            start = cut
    yield start, end


def _cut_to_size(text: str, start: int, end: int) -> Iterator[Span]:
    """Text with no punctuation is cut into even parts, at spaces where it has any."""
    while (parts := max(-((start - end) // MAX_CLAUSE), -(-_size(text[start:end]) // _MAX_CLAUSE_BYTES))) > 1:
        limit = start + min((end - start) // parts + 10, MAX_CLAUSE)
        cut = text.rfind(" ", (start + limit) // 2, limit) + 1 or limit
        yield start, cut
        start = cut
    yield start, end


def _trimmed(text: str, start: int, end: int) -> Span | None:
    content = _CONTENT.search(text, start, end)
    return content.span() if content and _LETTER.search(text, start, end) else None


def _size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode())
