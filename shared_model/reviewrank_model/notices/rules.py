"""Compiles the wording in this folder's TOML files into lookup tables. `common.toml` describes their format."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from ..arrays import Bools, Ints
from ..phrases import IGNORED, Phrases

NOTICES = ("safety", "free-product", "not-used-yet", "chatbot-wording")
PLACES = ("before", "after", "earlier", "later")
REACH = 12  # The furthest that a condition looks, in words.
ANY_WORD = np.uint64(1)  # The bit of the set "word", which holds them all.
_NO_LIMIT = np.iinfo(np.intp).max

Bits = NDArray[np.uint64]  # A bit for each named set of words.


class _Rule(msgspec.Struct, forbid_unknown_fields=True):
    says: str
    needs: list[str] = []
    unless: list[str] = []
    only: list[str] = []
    unless_about: list[str] = []
    in_first: int = _NO_LIMIT
    longest: int = _NO_LIMIT


class _Wording(msgspec.Struct, forbid_unknown_fields=True):
    words: dict[str, str] = {}
    rule: list[_Rule] = []
    look_alikes: str = ""
    topics: dict[str, str] = {}


@dataclass(frozen=True)
class Rules:
    triggers: Phrases
    starts: Bools  # By a trigger's label and a rule: whether it sets that rule off.
    topics: Bits  # By a trigger's label: the topics that it shows a review to be about.
    context: Phrases
    sets: Bits  # By a context phrase's label: the sets that hold it.
    joint: np.uint64  # The set of words that end a clause.
    # The rest go by rule.
    notice: Ints
    needs: Bits  # Then by condition, place and distance: the sets that meet the condition there.
    needed: Ints  # How many conditions it has.
    unless: Bits  # Then by place and distance.
    only: Bits  # Likewise.
    unless_about: Bits
    in_first: Ints
    longest: Ints


@cache
def load_rules() -> Rules:
    files = [_read(name) for name in (*NOTICES, "common")]
    rules = [rule for file in files for rule in file.rule]
    words = {name: listed for file in files for name, listed in file.words.items()}
    topics = {name: listed for file in files for name, listed in file.topics.items()}
    bit = {name: int(ANY_WORD) << place for place, name in enumerate(["word", *words])}
    topic_bit = {name: 1 << place for place, name in enumerate(topics)}

    triggers, starts = _label([*(rule.says for rule in rules), *topics.values()])
    look_alikes = {phrase: IGNORED for file in files for phrase in _expand(file.look_alikes)}
    context, sets = _label(list(words.values()))
    needs = np.zeros((len(rules), max(len(rule.needs) for rule in rules), len(PLACES), REACH), np.uint64)
    unless, only = np.zeros((2, len(rules), len(PLACES), REACH), np.uint64)
    for number, rule in enumerate(rules):
        for wanted, condition in zip(needs[number], rule.needs, strict=False):
            _mark(wanted, condition.split(" or "), bit)
        _mark(unless[number], rule.unless, bit)
        _mark(only[number], rule.only, bit)
    return Rules(
        triggers=Phrases(triggers | look_alikes),
        starts=starts[:, : len(rules)],
        topics=starts[:, len(rules) :] @ np.array([topic_bit[name] for name in topics], np.uint64),
        context=Phrases(context),
        sets=sets @ np.array([bit[name] for name in words], np.uint64),
        joint=np.uint64(bit["joint"]),
        notice=np.repeat(np.arange(len(files)), [len(file.rule) for file in files]),
        needs=needs,
        needed=np.array([len(rule.needs) for rule in rules]),
        unless=unless,
        only=only,
        unless_about=np.array([sum(topic_bit[name] for name in rule.unless_about) for rule in rules], np.uint64),
        in_first=np.array([rule.in_first for rule in rules]),
        longest=np.array([rule.longest for rule in rules]),
    )


def _read(name: str) -> _Wording:
    text = Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), _Wording)


def _expand(listed: str) -> Iterator[str]:
    """Every phrase that a list such as "caught/catches on? fire, in flames" stands for."""
    for pattern in listed.replace("\n", ",").split(","):
        slots = [slot.replace("?", "/").split("/") for slot in pattern.split()]
        for choice in product(*slots) if slots else ():
            phrase = " ".join(filter(None, choice))
            yield phrase
            if "n't" in phrase:
                yield phrase.replace("n't", "nt")


def _label(lists: list[str]) -> tuple[dict[str, int], Bools]:
    """A label for each phrase, and a table of which lists hold the phrases with each label."""
    holders: defaultdict[str, tuple[int, ...]] = defaultdict(tuple)
    for number, listed in enumerate(lists):
        for phrase in _expand(listed):
            holders[phrase] += (number,)
    labels = {held: label for label, held in enumerate(dict.fromkeys(holders.values()))}
    table = np.zeros((len(labels), len(lists)), bool)
    for held, label in labels.items():
        table[label, held] = True
    return {phrase: labels[held] for phrase, held in holders.items()}, table


def _mark(places: Bits, conditions: Iterable[str], bit: dict[str, int]) -> None:
    """Enter conditions such as "negation/worry 4 before" in a table by place and distance."""
    for condition in conditions:
        names, distance, *sides = condition.split()
        sets = np.uint64(sum(bit[name] for name in names.split("/")))
        for side in sides:
            places[PLACES.index(side), : int(distance)] |= sets
