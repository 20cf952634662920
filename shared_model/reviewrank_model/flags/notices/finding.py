"""Applies the rules. One pass over the batch finds their rare trigger phrases; only the words nearby are read again."""

import numpy as np

from ...arrays import Bools, Ints
from ...text.phrases import Matches
from ...text.tokens import Tokens
from .rules import Notice, load_rules

_AT_ONCE = 4096  # Triggers judged together, which bounds the memory that a text of nothing but triggers takes.


def find_notices(tokens: Tokens, story: bool = False) -> dict[str, Ints]:
    """For each notice, the documents that carry it, in rising order.

    `story` says that the product is a book, film, game or the like, where a review may retell a fire or a wound
    without a word that gives the plot away.
    """
    rules = load_rules()
    triggers = rules.triggers.find(tokens)
    document = np.searchsorted(tokens.bounds, triggers.first, "right") - 1
    about = np.zeros((tokens.documents, len(rules.topics)), bool)
    match, topic = np.nonzero(rules.shows[triggers.label])
    about[document[match], topic] = True
    about[:, rules.topics.index("story")] |= story
    return {name: _carriers(notice, tokens, triggers, document, about) for name, notice in rules.notices.items()}


def _carriers(notice: Notice, tokens: Tokens, triggers: Matches, document: Ints, about: Bools) -> Ints:
    carried = np.zeros(tokens.documents, bool)
    own = np.flatnonzero(notice.has_trigger[triggers.label])
    for start in range(0, len(own), _AT_ONCE):
        row, rule = np.nonzero(notice.starts[triggers.label[own[start : start + _AT_ONCE]]])
        match = own[start + row]
        owner = document[match]
        possible = (
            ~carried[owner]
            & ~(notice.unless_about[rule] & about[owner]).any(axis=1)
            & (triggers.first[match] - tokens.bounds[owner] < notice.in_first[rule])
            & (tokens.lengths[owner] <= notice.longest[rule])
        )
        match, rule = match[possible], rule[possible]
        if len(match):
            holds = notice.conditions.hold(tokens, rule, triggers.first[match], triggers.stop[match])
            carried[document[match[holds]]] = True
    return np.flatnonzero(carried)
