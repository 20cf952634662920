"""Reads the model-written and model-labelled data in `labels/`, whose README gives the format."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ...encoder.outputs import POLARITIES, TAGS, TOPICS
from ...errors import ReviewRankError

_POLARITY_OF_MARK = dict(zip("-0+", POLARITIES, strict=True))


class Label(NamedTuple):
    specificity: int
    polarity: str | None  # None if the sentence is mixed.
    topics: dict[str, str]  # The polarity of each.
    tags: frozenset[str]  # Of TAGS, and "off".


class Labelled(NamedTuple):
    text: str
    language: str
    label: Label


def text_hash(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def parse_label(label: str) -> Label:
    specificity, polarity, *rest = label.split()
    tags = frozenset(word[1:] for word in rest if word.startswith("@"))
    topics = {word[:-1]: _POLARITY_OF_MARK[word[-1]] for word in rest if not word.startswith("@")}
    if specificity not in tuple("0123") or not tags <= {*TAGS, "off"} or not topics.keys() <= set(TOPICS):
        raise ValueError(label)
    return Label(int(specificity), None if polarity == "~" else _POLARITY_OF_MARK[polarity], topics, tags)


def read_written(path: Path) -> Iterator[Labelled]:
    for place, line in numbered_lines(path):
        language, _, rest = line.partition(" | ")
        label, _, text = rest.partition(" | ")
        yield Labelled(text, language, _parsed(label, place))


def read_labelled(path: Path, texts: Mapping[str, tuple[str, str]]) -> Iterator[Labelled]:
    """`texts` gives each public text and its language, by its hash."""
    for place, line in numbered_lines(path):
        key, _, label = line.partition(" | ")
        digest, start, end = key.split()
        if digest not in texts:
            raise ReviewRankError(f"{place} labels a text that is not in the data.")
        text, language = texts[digest]
        yield Labelled(text[int(start) : int(end)], language, _parsed(label, place))


def read_texts(path: Path) -> list[str]:
    return [line for _, line in numbered_lines(path)]


def read_ratings(path: Path) -> dict[str, float]:
    """Each rated review's rating, by the hash of its text."""
    return {digest: float(rating) for _, line in numbered_lines(path) for digest, rating in [line.split()]}


def numbered_lines(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(path.read_text("utf-8").split("\n"), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{path}, line {number},", line


def _parsed(label: str, place: str) -> Label:
    try:
        return parse_label(label)
    except (KeyError, ValueError) as error:
        raise ReviewRankError(f'{place} has a label that cannot be read: "{label}".') from error
