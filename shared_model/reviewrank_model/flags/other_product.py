"""Spots a review that is about another maker's product. Shops that merge listings mix such reviews in."""

import numpy as np

from ..arrays import Bools, Ints
from ..scoring.lexicon import UNKNOWN, Batch
from ..text.tokens import SPACE, tokenise

_THIS, _THESE = tokenise(["this these"]).keys
_OPENING_WORDS = 30
_EVERYDAY_WORDS = 1_500  # The front of the lexicon, where no name of another maker is looked for.
_MOST_NAMES = 50  # More than this on one page is no stray review.


def about_another_product(batch: Batch, title: str | None) -> Bools:
    """The review opens with "These Other Name ..." and says that name again, and the rest of the page does not.

    It also never says the first word of the title, which is mostly the maker, while two other reviews do.
    """
    tokens, title_words = batch.tokens, tokenise([(title or "")[:300]]).keys
    strays = np.zeros(tokens.documents, np.bool_)
    names = _introduced_names(batch)
    names = names[~np.isin(tokens.keys[names], title_words)]
    if not len(title_words) or not 0 < len(names) <= _MOST_NAMES:
        return strays
    says_maker = tokens.per_document(tokens.keys == title_words[0]) > 0
    for name in names.tolist() if says_maker.sum() >= 2 else []:
        review, sayers = tokens.document[name], tokens.document[tokens.keys == tokens.keys[name]]
        strays[review] |= not says_maker[review] and (sayers == review).sum() >= 2 and len(set(sayers.tolist())) <= 2
    return strays


def _introduced_names(batch: Batch) -> Ints:
    """The first of two capitalised words that follow "this" or "these" early in a review."""
    tokens = batch.tokens
    first = np.flatnonzero((tokens.keys[:-2] == _THIS) | (tokens.keys[:-2] == _THESE)) + 1
    first = first[
        ((batch.word[first] > _EVERYDAY_WORDS) | (batch.word[first] == UNKNOWN))
        & (first - tokens.bounds[tokens.document[first]] < _OPENING_WORDS)
        & (tokens.breaks[first] == SPACE)
        & (tokens.breaks[first + 1] == SPACE)
    ]
    names: Ints = first[[words.istitle() and " " in words for words in tokens.quote(first, first + 2)]]
    return names
