"""Turns each source of training data into examples: a text, and whichever targets that source has for it."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...dictionaries import load_library
from ...encoder.outputs import POLARITIES, TAGS
from ...text.clauses import split_clauses, split_sentences
from ...text.normalise import normalise
from .labelled_pages import Page, read_pages
from .labels import Label, Labelled, read_labelled, read_written, text_hash
from .public_data import PublicData, grouped

_HELD_OUT_ONE_IN = 20
_ORDINARY = {"bot": 0.0, "garbled": 0.0}  # The public data is people's writing, from before chatbots.


@dataclass
class Example:
    sentences: list[list[str]]  # The clauses of each.
    language: str
    held_out: bool
    values: dict[str, float] = field(default_factory=dict)  # Those of TAGS and QUALITIES that are known.
    polarity: str | None = None
    clause_polarities: dict[int, str] = field(default_factory=dict)
    topics: dict[str, str] | None = None
    original: "Example | None" = None  # The English text, if this is a translation.
    embedded: bool = True  # Whether it learns the teacher's embedding, which takes the teacher's time.
    page: Page | None = None  # If it is a whole page, whose clauses are followed by one for each question.
    soft: list[Any] | None = None  # The tensors of `objective.Pooled`, as `distillation` gives them for it.

    @property
    def clauses(self) -> list[str]:
        return [clause for sentence in self.sentences for clause in sentence]


def split(text: str, language: str) -> list[list[str]]:
    text = normalise(text).text
    sentences = (span for line in re.finditer(".+", text) for span in split_sentences(text, line.span(), language))
    return [clauses for span in sentences if (clauses := [text[a:b] for a, b in split_clauses(text, span)])]


def plain(text: str, language: str = "en", key: str | None = None) -> Example:
    """Examples with one `key` are held out together."""
    held_out = int(text_hash(key or text), 16) % _HELD_OUT_ONE_IN == 0
    return Example(split(text, language), language, held_out, dict(_ORDINARY))


def with_label(example: Example, label: Label) -> Example:
    example.values |= {tag: float(tag in label.tags) for tag in (*TAGS, "off")} | {"specificity": label.specificity}
    example.polarity, example.topics = label.polarity, label.topics
    return example


def from_labelled(rows: Iterable[Labelled]) -> Iterator[Example]:
    return (with_label(plain(text, language), label) for text, language, label in rows)


def written(paths: Iterable[Path]) -> Iterator[Example]:
    return from_labelled(row for path in paths for row in read_written(path))


def labelled(data: PublicData, paths: Iterable[Path]) -> Iterator[Example]:
    return from_labelled(row for path in paths for row in read_labelled(path, data.by_hash))


def pages(data: PublicData, path: Path) -> Iterator[Example]:
    for page in read_pages(path, data.by_hash):
        sentences = [[clause.text for clause in own] for document in page.documents for own in document.sentences]
        sentences += ([normalise(question).text] for question in page.answers)
        polarities = {clause: point.polarity for point in page.points for clause in point.grades}
        yield Example(sentences, "en", page.held_out, clause_polarities=polarities, embedded=False, page=page)


def rated(data: PublicData) -> Iterator[Example]:
    """Gamzu et al.'s usefulness. Their own test part is held out."""
    for number, row in enumerate(data.rows("sentences/train/helpful_gamzu2021")):
        example = plain(row["text"])
        example.values["usefulness"] = row["helpful"]
        example.held_out, example.embedded = row["split"] == "test", number % 3 == 0
        yield example


def opinions(data: PublicData) -> Iterator[Example]:
    """DMASTE's sentences, with the polarity of each clause whose opinions agree."""
    for row in data.rows("sentences/train/aspects_dmaste"):
        review = plain(row["text"])
        stated = [(f" {a['opinion']} ", a["polarity"]) for a in row["aspects"] if a["opinion"]]
        stated = [(words, sign) for words, sign in stated if f" {row['text']} ".count(words) == 1]
        for sentence in review.sentences:
            signs = [{sign for words, sign in stated if words in f" {clause} "} for clause in sentence]
            if agreed := {place: own.pop() for place, own in enumerate(signs) if len(own) == 1}:
                yield Example([sentence], "en", review.held_out, dict(_ORDINARY), None, agreed, embedded=False)


def translations(data: PublicData, paths: Iterable[Path]) -> Iterator[Example]:
    """M-ABSA in all its languages. Each translation takes the label of its English text, and people's polarity."""
    labels = {text: label for path in paths for text, _, label in read_labelled(path, data.by_hash)}
    originals: dict[str, tuple[str, Example]] = {}
    for row in sorted(data.parallel, key=lambda row: row["lang"] != "en"):
        example = plain(row["text"], row["lang"], key=originals.get(row["id"], (None,))[0])
        english, original = originals.setdefault(row["id"], (row["text"], example))
        example.original = None if original is example else original
        if english in labels:
            with_label(example, labels[english])
        signs = {aspect["polarity"] for aspect in row["aspects"]}
        if len(signs) == 1 and signs <= set(POLARITIES) and (english not in labels or "neutral" not in signs):
            example.polarity = signs.pop()
        if len(english) <= 300 and original.sentences:
            yield example


def injuries(data: PublicData) -> Iterator[Example]:
    """A report of an injury tells of a hazard in at least one of its sentences."""
    for row in data.incidents:
        if row["severity"].startswith("Injury") and len(row["text"]) < 700:
            example = plain(row["text"])
            example.values["hazard"], example.embedded = 1, False
            yield example


def native(data: PublicData, rng: random.Random, each: int = 500) -> Iterator[Example]:
    """Sentences as people write them in other languages, for the teacher's embedding."""
    for language, reviews in grouped(data.other_reviews, "lang").items():
        for row in rng.sample(reviews, min(len(reviews), each * (3 if language in ("it", "pl") else 1))):
            review = plain(row["text"][:600], language)
            if review.sentences:
                yield Example([rng.choice(review.sentences)], language, review.held_out, dict(_ORDINARY))


def word_salad(data: PublicData, rng: random.Random, count: int = 2_400) -> Iterator[Example]:
    """Shuffled sentences, and runs of the words that a product's reviews use most."""
    english, other = (
        [page for page in grouped(rows, "product_id").values() if len(page) >= 20 and page[0]["lang"] not in "zh ja"]
        for rows in (data.english_reviews, data.other_reviews)
    )
    for _ in range(count):
        page = rng.sample(rng.choice(english if rng.random() < 0.75 else other), 20)
        words = re.findall(r"[^\W\d_][\w']*", " ".join(row["text"] for row in page).lower())
        size = rng.randint(8, 22)
        if rng.random() < 0.6:
            shortest = rng.choice([1, 4, 4, 5])
            words = [word for word, _ in Counter(w for w in words if len(w) >= shortest).most_common(200)]
        elif len(words) > size:
            words = words[rng.randrange(len(words) - size) :][:size]
        if len(words) >= size:
            text = rng.choice([" ", " ", " ", ", "]).join(rng.sample(words, size))
            yield _garbled(rng.choice([text, f"{text.capitalize()}."]), page[0]["lang"])


def keyword_lists(data: PublicData, rng: random.Random, count: int = 700) -> Iterator[Example]:
    """Runs of a dictionary's terms, some with praise between them, and reviews shuffled with their punctuation."""
    library = load_library(None, {})
    kinds = [[*filter(str.isalpha, library.get(name).labels())] for name, _ in library.listing()]
    names = [[feature.name for feature in library.get(name).features] for name, _ in library.listing()]
    for _ in range(count):
        kind = rng.randrange(len(kinds))
        terms = rng.sample(kinds[kind], rng.randint(3, 10)) + rng.sample(names[kind], rng.randint(5, 8))
        praise = rng.choice(["", "", "", "great ", "good ", "best ", "amazing "])
        yield _garbled(rng.choice([" ", " ", ", "]).join(praise + term for term in rng.sample(terms, len(terms))), "en")
    for row in rng.sample(data.english_reviews, count):
        words = row["text"].split()[:50]
        shuffled = plain(" ".join(rng.sample(words, len(words))))
        yield from (_garbled(text, "en") for text in map(" ".join, shuffled.sentences) if text.count(" ") >= 7)


def _garbled(text: str, language: str) -> Example:
    example = plain(text, language)
    example.values |= {"garbled": 1, "usefulness": 0, "specificity": 0, "hazard": 0}
    example.embedded = False
    return example
