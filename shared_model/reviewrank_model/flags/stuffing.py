"""Spots text that is there to be counted rather than read: word salad, keyword lists and repeated sentences."""

from ..scoring.evidence import Evidence


def is_jumbled(evidence: Evidence) -> bool:
    tokens = evidence.sentences["tokens"]
    return bool(tokens[evidence.garbled > 0.8].sum() >= max(0.5 * tokens.sum(), 12))


def is_repetitive(evidence: Evidence) -> bool:
    """A short review is given more slack: "Love it, love it, love it!" is no stuffing."""
    tokens = evidence.sentences["tokens"]
    repeated, total = tokens @ evidence.repeated, tokens.sum()
    return bool(repeated >= max(0.55 * total, 16) or repeated >= max(0.35 * total, 60))
