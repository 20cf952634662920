"""Reads the wording in this folder's TOML files. `common.toml` describes their format."""

import sys
import tomllib
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import msgspec


class Rule(msgspec.Struct, forbid_unknown_fields=True):
    says: str
    needs: list[str] = []
    unless: list[str] = []
    only: list[str] = []
    unless_about: list[str] = []
    bracketed: bool = False
    in_first: int = sys.maxsize
    longest: int = sys.maxsize


class Wording(msgspec.Struct, forbid_unknown_fields=True):
    look_alikes: str = ""
    unless: list[str] = []
    topics: dict[str, str] = {}
    words: dict[str, str] = {}
    rule: list[Rule] = []


def read_wording(name: str) -> Wording:
    text = Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Wording)


def expand(listed: str) -> Iterator[str]:
    """Every phrase that a list such as "caught/catches on? fire, in flames" stands for."""
    for pattern in listed.replace("\n", ",").split(","):
        slots = [slot.replace("?", "/").split("/") for slot in pattern.split()]
        for choice in product(*slots) if slots else ():
            phrase = " ".join(filter(None, choice))
            yield phrase
            if "n't" in phrase:
                yield phrase.replace("n't", "nt")
