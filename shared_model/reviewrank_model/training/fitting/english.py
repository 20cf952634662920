"""Leaves reviews in other languages out of training, and finds the words of the rest, once for every part."""

from collections.abc import Callable, Sequence

from ...reading.record import Record
from ...text.document import read_document
from ...text.language import ENGLISH
from ..streaming.workers import Workers

WordsOf = Callable[[Record], list[str]]

_REVIEWS_AT_ONCE = 2_000


def english_reviews(records: Sequence[Record], workers: Workers | None = None) -> tuple[list[Record], list[str]]:
    """The records that are in English, and the words of each with spaces between them."""
    if workers:
        tasks = ((None, records[at : at + _REVIEWS_AT_ONCE]) for at in range(0, len(records), _REVIEWS_AT_ONCE))
        texts = [text for _, chunk in workers.map(_english_texts, tasks) for text in chunk]
    else:
        texts = _english_texts(records)
    english = [record for record, text in zip(records, texts, strict=True) if text is not None]
    return english, [text for text in texts if text is not None]


def known_words(records: Sequence[Record], texts: Sequence[str]) -> WordsOf:
    """Looks up what `english_reviews` found, which is far quicker than reading a review again."""
    text_of = dict(zip(map(id, records), texts, strict=True))
    return lambda record: text_of[id(record)].split()


def _english_texts(records: Sequence[Record]) -> list[str | None]:
    documents = map(read_document, records)
    return [" ".join(document.words) if document.language == ENGLISH else None for document in documents]
