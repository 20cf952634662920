"""Texts whose polarity is known, each with whether it is favourable."""

import re
import tomllib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ...reading.record import Record
from ...text.tokens import full_text
from ..data.labelled_sentences import Sentence

SIGNS = {"positive": True, "negative": False}
_LONGEST_REVIEW = 900  # characters; in a longer one the stars say little about any one word
_MOST_PER_CLASS = 60_000
_NEGATED = ("not {}", "it is not {} at all", "it isn't {}", "never {}", "not too {}", "no {}", "it does not feel {}")
_PROS_AND_CONS = re.compile(r"(?is)\bpros?\s?[:-](.{10,500}?)\bcons?\s?[:-](.{5,160})")


def opinions(labelled: Sequence[Sentence]) -> list[tuple[str, bool]]:
    aspects = (aspect for sentence in labelled for aspect in sentence.aspects)
    return [(a.opinion.lower(), SIGNS[a.polarity]) for a in aspects if a.opinion and a.polarity in SIGNS]


def negated(phrases: Sequence[tuple[str, bool]]) -> list[tuple[str, bool]]:
    """Single words that are nearly always labelled one way, negated and labelled the other way."""
    counts = Counter(phrases)
    clear = [
        (word, sign) for (word, sign), n in counts.items() if word.isalpha() and n >= 2 + 5 * counts[word, not sign]
    ]
    return [(pattern.format(word), not sign) for word, sign in clear for pattern in _NEGATED]


def idioms() -> list[tuple[str, bool]]:
    lists = tomllib.loads(Path(__file__).with_name("idioms.toml").read_text("utf-8"))
    return [(idiom.strip(), name == "favourable") for name, text in lists.items() for idiom in text.split(",")]


def listed(records: Sequence[Record]) -> list[tuple[str, bool]]:
    lists = (found for record in records if (found := _PROS_AND_CONS.search(record.text)))
    return [side for found in lists for side in ((found[1], True), (found[2], False))]


def starred(records: Sequence[Record]) -> list[tuple[str, bool]]:
    """Five stars against one or two; titles stand alone as well, being short and outspoken."""
    sides = ([r for r in records if r.rating == 5], [r for r in records if r.rating and r.rating <= 2])
    texts = []
    for side, sign in zip(sides, (True, False), strict=True):
        short = [full_text(record) for record in side if len(record.text) <= _LONGEST_REVIEW]
        titles = sorted({record.title for record in side if record.title})
        texts += [(text, sign) for kind in (short, titles) for text in kind[:: len(kind) // _MOST_PER_CLASS + 1]]
    return texts
