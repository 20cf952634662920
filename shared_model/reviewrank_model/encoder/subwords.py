"""Turns the clauses of a sentence into the network's input."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sentencepiece import SentencePieceProcessor

MAX_TOKENS = 80  # In one window, the start token included.

# Data sets that were tokenised write "don 't", "do n't" and "good , cheap".
_LOOSE_SPACE = re.compile(
    r" (?=n't\b|' ?(?:t|s|m|d|ve|re|ll)\b|[,.!?;:)](?!\d))|(?<=\() |(?<=') (?=(?:t|s|m|d|ve|re|ll)\b)"
)
_SHOUTED = re.compile(r"\b[^\W\d_a-z]{3,}\b")


class Window(NamedTuple):
    """Clauses that the network reads together, so that each has the others as context."""

    tokens: list[int]  # The start token, then the clauses.
    lengths: list[int]  # Of each clause.


def tidy(clause: str) -> str:
    """Words in capitals would be cut into single letters, so they are put in lower case."""
    return _SHOUTED.sub(lambda word: word[0].lower(), _LOOSE_SPACE.sub("", " ".join(clause.split())))


def make_windows(vocabulary: SentencePieceProcessor, clauses: Sequence[str]) -> list[Window]:
    """One window for the sentence, or more if it is too long."""
    windows: list[Window] = []
    for clause in clauses:
        tokens = vocabulary.encode(tidy(clause))[: MAX_TOKENS - 1] or [vocabulary.unk_id()]
        if not windows or len(windows[-1].tokens) + len(tokens) > MAX_TOKENS:
            windows.append(Window([vocabulary.bos_id()], []))
        windows[-1].tokens.extend(tokens)
        windows[-1].lengths.append(len(tokens))
    return windows
