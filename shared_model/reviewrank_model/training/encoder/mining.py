"""Finds the training sentences that the shipped sentence model is most likely to have wrong, to be labelled next."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...arrays import Bools
from ...encoder.outputs import TOPICS
from ...encoder.sentence_model import shipped_sentence_model
from ...schema import Review
from ...scoring.evidence import Evidence, gather
from ...text.document import read_document
from .labels import text_hash
from .public_data import Row

_CHARACTERS_READ = 600  # Of each review, so that many reviews are seen.
_REVIEWS_AT_ONCE = 300
_COMMON_TOPICS = ("price", "performance", "durability", "size", "build", "looks", "delivery", "fit", "taste", "support")
_RARE = [place for place, topic in enumerate(TOPICS) if topic not in _COMMON_TOPICS]
QUOTAS = {
    "hazard": 1_200,
    "bot": 250,
    "free": 200,
    "unused": 300,
    "garbled": 250,
    "time of use": 250,
    "off": 350,
    "against the stars": 1_400,
    "unsure of a topic": 1_400,
}


class Candidate(NamedTuple):
    digest: str
    start: int
    end: int
    text: str


def mine(rows: Sequence[Row], known: Collection[str]) -> dict[str, list[Candidate]]:
    """Up to QUOTAS of each kind, leaving out the `known` texts."""
    found: defaultdict[str, list[Candidate]] = defaultdict(list)
    seen = {text.lower() for text in known}
    for row, evidence in _read(rows):
        doubts = _doubts(evidence, row["rating"])
        is_cut = len(row["text"]) > _CHARACTERS_READ
        for place, sentence in enumerate(evidence.document.sentences[: -1 if is_cut else None]):
            offsets, last = sentence[0].field.offsets, sentence[-1]
            start, end = offsets[sentence[0].start], offsets[last.start + len(last.text)]
            kind = next((kind for kind, holds in doubts.items() if holds[place]), None)
            if kind and (text := row["text"][start:end]).lower() not in seen and len(text) <= 260:
                seen.add(text.lower())
                found[kind].append(Candidate(text_hash(row["text"]), start, end, text))
    return {kind: random.Random(0).sample(own, min(len(own), QUOTAS[kind])) for kind, own in found.items()}


def _read(rows: Sequence[Row]) -> Iterator[tuple[Row, Evidence]]:
    for start in range(0, len(rows), _REVIEWS_AT_ONCE):
        batch = rows[start : start + _REVIEWS_AT_ONCE]
        documents = [read_document(Review("", row["text"][:_CHARACTERS_READ])) for row in batch]
        yield from zip(batch, gather(documents, shipped_sentence_model()), strict=True)


def _doubts(evidence: Evidence, stars: float | None) -> Mapping[str, Bools]:
    """For each kind of doubt, the sentences that raise it. Most notices are rare, so any sign of one is a doubt."""
    odds, clauses = evidence.sentences, evidence.clauses

    def in_any_clause(holds: Bools) -> Bools:
        return np.bincount(evidence.sentence_of_clause, holds, len(evidence.words)) > 0

    praise = clauses.polarities[:, 2] - clauses.polarities[:, 0]
    return {
        "hazard": odds["hazard"] > 0.04,
        **{tag: odds[tag] > 0.1 for tag in ("bot", "free", "unused")},
        "garbled": evidence.garbled > 0.3,
        "time of use": np.abs(np.log(odds["weeks"] + odds["months"] + odds["years"])) < 1.2,
        "off": evidence.off_topic > 0.4,
        "against the stars": in_any_clause(praise * {1: 1, 2: 1, 5: -1}.get(int(stars or 0), 0) > 1),
        "unsure of a topic": in_any_clause(np.abs(np.log(clauses.topic_odds[:, _RARE])).min(axis=1) < 0.7),
    }
