"""Applies the rules. One pass over the batch finds their rare trigger phrases; only the words nearby are read again."""

from dataclasses import replace

import numpy as np

from ..arrays import Bools, Ints
from ..text import SPACE, STOP, Tokens
from .rules import ANY_WORD, NOTICES, REACH, Bits, Rules, load_rules

_AT_ONCE = 4096  # Triggers judged together, which bounds the memory that a text of nothing but triggers takes.
_STEPS = np.arange(REACH)


def find_notices(tokens: Tokens) -> dict[str, Ints]:
    """For each notice, the documents that carry it, in rising order."""
    rules = load_rules()
    first, stop, label = rules.triggers.find(tokens)
    document = np.searchsorted(tokens.bounds, first, "right") - 1
    about = np.zeros(tokens.documents, np.uint64)
    np.bitwise_or.at(about, document, rules.topics[label])

    carried = np.zeros((len(NOTICES), tokens.documents), bool)
    for start in range(0, len(first), _AT_ONCE):
        match, rule = np.nonzero(rules.starts[label[start : start + _AT_ONCE]])
        match += start
        owner = document[match]
        possible = (
            ~carried[rules.notice[rule], owner]
            & (rules.unless_about[rule] & about[owner] == 0)
            & (first[match] - tokens.bounds[owner] < rules.in_first[rule])
            & (tokens.lengths[owner] <= rules.longest[rule])
        )
        match, rule = match[possible], rule[possible]
        if len(match):
            holds = _conditions_hold(rules, rule, _surroundings(rules, tokens, first[match], stop[match]))
            carried[rules.notice[rule[holds]], document[match[holds]]] = True
    return {notice: np.flatnonzero(row) for notice, row in zip(NOTICES, carried, strict=True)}


def _surroundings(rules: Rules, tokens: Tokens, first: Ints, stop: Ints) -> Bits:
    """By trigger, place and distance: the sets of the phrase that stands there."""
    words = np.stack([first[:, None] - 1 - _STEPS, stop[:, None] + _STEPS], axis=1)
    # A break belongs to the word that follows it. Past either end of the batch, the first word's STOP is read.
    crossed = words + np.array([[1], [0]])
    breaks = tokens.breaks.take(np.where(crossed < len(tokens.keys), crossed, 0), mode="clip")
    strongest = np.maximum.accumulate(breaks, axis=2)
    reached = strongest < STOP

    sets = np.zeros(words.shape, np.uint64)
    sets[reached] = _sets_at(rules, tokens, words[reached]) | ANY_WORD
    in_clause = (strongest == SPACE) & ~np.logical_or.accumulate(sets & rules.joint != 0, axis=2)
    return np.concatenate([sets * in_clause, sets], axis=1)


def _sets_at(rules: Rules, tokens: Tokens, words: Ints) -> Bits:
    """The sets of the context phrase that covers each of the given words, which are read without the rest."""
    read, place = np.unique(words, return_inverse=True)
    breaks = np.where(np.diff(read, prepend=-1) > 1, np.uint8(STOP), tokens.breaks[read])
    first, stop, label = rules.context.find(replace(tokens, keys=tokens.keys[read], breaks=breaks))
    edges = np.zeros(len(read) + 1, np.uint64)
    edges[first] = rules.sets[label]
    edges[stop] ^= rules.sets[label]
    sets: Bits = np.bitwise_xor.accumulate(edges)[place]
    return sets


def _conditions_hold(rules: Rules, rule: Ints, around: Bits) -> Bools:
    met = (rules.needs[rule] & around[:, None]).any(axis=(2, 3)).sum(axis=1)
    only = rules.only[rule]
    barred = (rules.unless[rule] & around != 0) | (only != 0) & (around != 0) & (only & around == 0)
    holds: Bools = (met == rules.needed[rule]) & ~barred.any(axis=(1, 2))
    return holds
