"""Reads a dictionary's TOML file, and names the line or key of anything wrong with it."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ..errors import ReviewRankError
from .dictionary import MIN_FEATURES, Dictionary, Feature, Signs, WordList
from .terms import Terms, count_phrases, phrases_of, split_terms

MAX_BYTES = 1_000_000
MAX_PHRASES = 50_000

_Table = TypeVar("_Table")


class DictionaryError(ReviewRankError):
    """A dictionary file that cannot be used."""


class _FeatureTable(msgspec.Struct, forbid_unknown_fields=True):
    weight: int
    terms: Terms = ""
    include: Terms = ""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    features: dict[str, Any]
    label: str = ""
    products: Terms = ""
    brands: Terms = ""
    departments: Terms = ""
    cues: Terms = ""
    any_title: bool = False
    ignore: Terms = ""


@cache
def word_lists() -> dict[str, WordList]:
    """The lists that a feature may `include`, by name."""
    tables = tomllib.loads(Path(__file__).with_name("word_lists.toml").read_text("utf-8"))
    return {name: WordList(**table) for name, table in tables.items()}


def read_dictionary(path: Path, *, check_terms: bool = True) -> Dictionary:
    """The dictionary is named after its file. Checking every term is slow, so the tests do it for shipped files."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise DictionaryError(f"the file is over {MAX_BYTES:,} bytes")
        dictionary = _dictionary(path.stem.lower(), tomllib.loads(path.read_text("utf-8-sig")))
        if check_terms:
            _check_terms(dictionary)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DictionaryError(f"{path}: line {line} is not UTF-8; save the file as UTF-8") from None
    except OSError as error:
        raise DictionaryError(f"{path}: {error.strerror}") from None
    except (tomllib.TOMLDecodeError, DictionaryError) as error:
        raise DictionaryError(f"{path}: {error}") from None
    return dictionary


def _dictionary(name: str, document: Mapping[str, Any]) -> Dictionary:
    file = _convert(document, _File, "")
    features = tuple(_feature(feature, table) for feature, table in file.features.items())
    _check_weights(features)
    signs = Signs(file.products, file.brands, file.departments, file.cues, file.any_title)
    return Dictionary(name, file.label or name, features, file.ignore, signs)


def _convert(table: object, kind: type[_Table], key: str) -> _Table:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        problem, _, inner = str(error).partition(" - at `$.")
        place = ".".join(filter(None, [key, inner.rstrip("`")])) or "top level"
        raise DictionaryError(f"{place}: {problem}") from None


def _feature(name: str, document: object) -> Feature:
    table = _convert(document, _FeatureTable, f"features.{name}")
    if not name.strip():
        raise DictionaryError("features: a feature has no name")
    included = []
    for wanted in split_terms(table.include):
        if wanted not in word_lists():
            known = ", ".join(sorted(word_lists()))
            raise DictionaryError(f'features.{name}.include: there is no word list "{wanted}"; there are {known}')
        included.append(word_lists()[wanted])
    return Feature(name, table.weight, table.terms, tuple(included))


def _check_weights(features: tuple[Feature, ...]) -> None:
    count = len(features)
    if count < MIN_FEATURES:
        raise DictionaryError(f"features: there are {count}, and a dictionary needs at least {MIN_FEATURES}")
    unused = set(range(1, count + 1)) - {feature.weight for feature in features}
    taken: set[int] = set()
    for feature in features:
        if feature.weight in taken or not 1 <= feature.weight <= count:
            raise DictionaryError(
                f"features.{feature.name}.weight: {count} features take the weights 1 to {count}, each once; "
                f"change {feature.weight} to the unused {min(unused)}"
            )
        taken.add(feature.weight)


def _term_lists(dictionary: Dictionary) -> Iterator[tuple[str, Terms]]:
    for key in ("products", "brands", "departments", "cues"):
        yield key, getattr(dictionary.signs, key)
    yield "ignore", dictionary.ignore
    for feature in dictionary.features:
        yield f"features.{feature.name}.terms", feature.terms


def _check_terms(dictionary: Dictionary) -> None:
    total = 0
    for key, terms in _term_lists(dictionary):
        total += count_phrases(terms)
        if total > MAX_PHRASES:
            raise DictionaryError(f"{key}: the dictionary has over {MAX_PHRASES:,} phrases")
    owners = dict.fromkeys(phrases_of(dictionary.ignore), "ignore")
    for feature in dictionary.features:
        key, phrases = f"features.{feature.name}.terms", phrases_of(feature.terms)
        if not phrases and not feature.included:
            raise DictionaryError(f"{key}: list the words that reviewers use for this feature")
        for phrase in phrases:
            if owners.setdefault(phrase, key) != key:
                raise DictionaryError(f'{key}: "{phrase}" is also in {owners[phrase]}; keep it in one place')
