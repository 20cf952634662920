"""Reads a dictionary's TOML file, and names the line or key of anything wrong with it."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ..encoder.outputs import TOPICS
from .checks import DictionaryError, check_terms
from .definition import MAX_FEATURES, MIN_FEATURES, Dictionary, Feature, ProductHints, WordList
from .term_expansion import Terms, split_terms

MAX_BYTES = 1_000_000
MAX_NAME = 40  # characters

_Table = TypeVar("_Table")


class _FeatureTable(msgspec.Struct, forbid_unknown_fields=True):
    weight: float
    terms: Terms = ""
    include: Terms = ""
    topics: Terms | None = None


class _Heading(msgspec.Struct, forbid_unknown_fields=True):
    """The keys above the first table."""

    label: str = ""
    products: Terms = ""
    brands: Terms = ""
    departments: Terms = ""
    cues: Terms = ""
    any_title: bool = False
    story: bool = False
    ignore: Terms = ""

    def hints(self) -> ProductHints:
        return ProductHints(self.products, self.brands, self.departments, self.cues, self.any_title, self.story)


class _File(_Heading):
    features: dict[str, Any] = msgspec.field(default_factory=dict)


@cache
def word_lists() -> dict[str, WordList]:
    """The lists that a feature may `include`, by name."""
    tables = tomllib.loads(Path(__file__).with_name("word_lists.toml").read_text("utf-8"))
    return {name: WordList(**table) for name, table in tables.items()}


def read_dictionary(path: Path) -> Dictionary:
    """Read and check a file of anyone's making. The dictionary is named after it."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise DictionaryError(f"the file is over {MAX_BYTES:,} bytes")
        dictionary = parse_dictionary(path.stem.lower(), path.read_text("utf-8-sig"))
        check_terms(dictionary)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DictionaryError(f"{path}: line {line} is not UTF-8; save the file as UTF-8") from None
    except OSError as error:
        raise DictionaryError(f"{path}: {error.strerror}") from None
    except (ValueError, RecursionError, DictionaryError) as error:  # The first two come from tomllib.
        raise DictionaryError(f"{path}: {error}") from None
    return dictionary


def parse_dictionary(name: str, text: str) -> Dictionary:
    file = _convert(tomllib.loads(text), _File, "")
    tables = {key: _convert(table, _FeatureTable, f"features.{key}") for key, table in file.features.items()}
    if not MIN_FEATURES <= len(tables) <= MAX_FEATURES:
        raise DictionaryError(
            f"features: there are {len(tables)}, and a dictionary needs {MIN_FEATURES} to {MAX_FEATURES}, "
            "each in a table such as [features.battery]"
        )
    ranks = _ranks(tables)
    features = tuple(_feature(key, ranks[key], table) for key, table in tables.items())
    return Dictionary(name, file.label or name, features, file.ignore, file.hints())


def parse_heading(text: str) -> tuple[str, ProductHints]:
    """The label and hints alone, which is all that choosing needs and a fraction of the work."""
    heading = _convert(tomllib.loads(text.partition("\n[features")[0]), _Heading, "")
    return heading.label, heading.hints()


def _convert(table: object, kind: type[_Table], key: str) -> _Table:
    try:
        return msgspec.convert(table, kind, strict=False)
    except msgspec.ValidationError as error:
        problem, _, inner = str(error).partition(" - at `$.")
        place = ".".join(filter(None, [key, inner.rstrip("`")])) or "top level"
        raise DictionaryError(f"{place}: {problem}") from None


def _ranks(tables: Mapping[str, _FeatureTable]) -> dict[str, int]:
    """InfoRank takes the weights 1 to x. Only their order is read, so a feature can go without renumbering the rest."""
    owners: dict[float, str] = {}
    for name, table in tables.items():
        if not table.weight > 0:
            raise DictionaryError(f"features.{name}.weight: {table.weight:g} is not above 0")
        if (owner := owners.setdefault(table.weight, name)) != name:
            raise DictionaryError(
                f"features.{name}.weight: features.{owner} has {table.weight:g} too; give each feature its own"
            )
    return {owners[weight]: rank for rank, weight in enumerate(sorted(owners), 1)}


def _feature(name: str, weight: int, table: _FeatureTable) -> Feature:
    if not name.strip() or len(name) > MAX_NAME or not name.isprintable():
        raise DictionaryError(f"features.{name[:MAX_NAME]!r}: a feature's name is 1 to {MAX_NAME} printable characters")
    included = []
    for wanted in split_terms(table.include):
        if wanted not in word_lists():
            known = ", ".join(sorted(word_lists()))
            raise DictionaryError(f'features.{name}.include: there is no word list "{wanted}"; there are {known}')
        included.append(word_lists()[wanted])
    return Feature(name, weight, table.terms, tuple(included), _topics(name, table, included))


def _topics(name: str, table: _FeatureTable, included: Sequence[WordList]) -> frozenset[str]:
    """A feature that lists none has those of the word lists that it includes, and the one of its own name."""
    if table.topics is None:
        return frozenset(topic for words in included for topic in split_terms(words.topics)) | {name} & {*TOPICS}
    for topic in split_terms(table.topics):
        if topic not in TOPICS:
            raise DictionaryError(f'features.{name}.topics: there is no topic "{topic}"; there are {", ".join(TOPICS)}')
    return frozenset(split_terms(table.topics))
