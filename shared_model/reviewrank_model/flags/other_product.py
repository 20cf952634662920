"""Spots a review that is about another maker's product. Shops that merge listings mix such reviews in."""

import re

from ..text.document import Document
from ..text.words import find_words, without_punctuation, words_of

_INTRODUCTION = re.compile(r"\b[Tt]h(?:is|ese) ([A-Z][a-z]{2,}) [A-Z][a-z]")
_OPENING = 180  # characters
_SHORTEST_TITLE = 3  # Words. A shorter one may leave the maker out.


def about_another_product(document: Document, title: str) -> bool:
    """The review opens with "These Other Name ..." and says that name again.

    It never writes the name in lower case, as it would an everyday word, and never says the first word of the
    title, which is mostly the maker.
    """
    text = document.fields[-1].text if document.fields else ""
    introduced = _INTRODUCTION.search(text, 0, _OPENING)
    if not introduced:
        return False
    [name], title_words = find_words(introduced[1]), without_punctuation(words_of(title))
    return (
        len(title_words) >= _SHORTEST_TITLE
        and name not in "".join(title_words)
        and title_words[0] not in document.words
        and name not in text
        and text.count(introduced[1]) >= 2
    )
