"""Leaves reviews in other languages out of training."""

from collections.abc import Iterable

from ...reading.record import Record
from ...text.document import read_document
from ...text.language import ENGLISH


def english_reviews(records: Iterable[Record]) -> tuple[list[Record], list[str]]:
    """The records that are in English, and the words of each with spaces between them."""
    english, texts = [], []
    for record in records:
        document = read_document(record)
        if document.language == ENGLISH:
            english.append(record)
            texts.append(" ".join(document.words))
    return english, texts
