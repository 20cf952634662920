"""Every dictionary that can be used: the shipped ones and the user's own."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path

from ..errors import RequestError
from ..schema import Product
from ..text.language import ENGLISH, detect_language
from ..text.normalise import normalise
from .checks import DictionaryError
from .choice import Chooser
from .definition import Dictionary, ProductHints
from .file_format import parse_dictionary, parse_heading, read_dictionary
from .title_hints import PRODUCTS_REMEMBERED, title_of

SHIPPED = Path(__file__).with_name("shipped")
PRODUCT_NAMES = Path(__file__).with_name("product_names.toml")
GENERAL = "general"

Weights = Mapping[str, Mapping[str, int]]


class Library:
    """A shipped dictionary's features are read when it is first used, which keeps the server's start short."""

    def __init__(self, own: Iterable[Dictionary], weights: Weights, problems: Mapping[str, str]) -> None:
        """`problems` says, by name, why a user's file was left out."""
        self._loaded = {dictionary.name: _with_hints(dictionary) for dictionary in own}
        self._headings = _shipped_headings() | {name: (d.label, d.hints) for name, d in self._loaded.items()}
        self._weights = weights
        self.problems = problems

    def get(self, name: str) -> Dictionary:
        wanted = name.lower()
        if wanted in self.problems:
            raise RequestError(self.problems[wanted])
        if wanted not in self._headings:
            known = ", ".join(sorted(self._headings))
            raise RequestError(f'There is no dictionary "{name[:60]}". Choose from: {known}.')
        return self._load(wanted)

    def choose(self, product: Product | None, reviews: Sequence[Sequence[str]]) -> Dictionary:
        """The dictionary for a product, given the words of each of its reviews."""
        product, place = product or Product(), None
        # The title's own language goes first, so that a word which only looks like one of the other cannot decide.
        if not _is_english(title_of(product)):
            place = self._multilingual_chooser.choose(product, [])
        if place is None:
            place = self._chooser.choose(product, reviews)
        if place is None:
            place = self._multilingual_chooser.choose(product, reviews)
        return self._load(GENERAL if place is None else list(self._headings)[place])

    def listing(self) -> list[tuple[str, str]]:
        """Each dictionary's name and label, in the order of the labels."""
        labels = [(name, label) for name, (label, _) in self._headings.items()]
        return sorted(labels, key=lambda pair: pair[1].casefold())

    @cached_property
    def _chooser(self) -> Chooser:
        return _shipped_chooser() if self._headings == _shipped_headings() else _chooser_among(self._headings)

    @cached_property
    def _multilingual_chooser(self) -> Chooser:
        return _multilingual_chooser_among(tuple(self._headings))

    def _load(self, name: str) -> Dictionary:
        if name not in self._loaded:
            shipped = parse_dictionary(name, shipped_text(name))
            self._loaded.setdefault(name, shipped.reweighted(self._weights.get(name, {})))
        return self._loaded[name]


def load_library(user_folder: Path | None, weights: Weights) -> Library:
    """`weights`, which a model learned, replace those of the shipped dictionaries and never those of the user's."""
    own, problems = [], {}
    for path in _toml_files(user_folder) if user_folder else []:
        try:
            own.append(read_dictionary(path))
        except DictionaryError as error:
            problems[path.stem.lower()] = str(error)
    return Library(own, weights, problems)


def is_shipped(name: str) -> bool:
    return name in _shipped_headings()


def shipped_text(name: str) -> str:
    return (SHIPPED / f"{name}.toml").read_text("utf-8")


def _chooser_among(headings: Mapping[str, tuple[str, ProductHints]]) -> Chooser:
    return Chooser([hints for _, hints in headings.values()], favoured=[not is_shipped(name) for name in headings])


@cache
def _shipped_chooser() -> Chooser:
    return _chooser_among(_shipped_headings())


@lru_cache(2)
def _multilingual_chooser_among(dictionaries: tuple[str, ...]) -> Chooser:
    names = tomllib.loads(PRODUCT_NAMES.read_text("utf-8"))
    hints = [ProductHints(products=names.get(name, ""), cues=names.get(name, "")) for name in dictionaries]
    return Chooser(hints, favoured=[False] * len(hints))


@lru_cache(PRODUCTS_REMEMBERED)
def _is_english(title: str) -> bool:
    return detect_language(normalise(title).text) == ENGLISH


def _with_hints(dictionary: Dictionary) -> Dictionary:
    """What a file leaves out comes from the shipped one that it replaces, or else from its products or its name."""
    names = dictionary.hints.products or dictionary.name
    _, fallback = _shipped_headings().get(dictionary.name, ("", ProductHints(products=names, cues=names)))
    given = {key: value for key, value in asdict(dictionary.hints).items() if value}
    return replace(dictionary, hints=replace(fallback, **given), own=True)


@cache
def _shipped_headings() -> dict[str, tuple[str, ProductHints]]:
    return {path.stem: parse_heading(shipped_text(path.stem)) for path in _toml_files(SHIPPED)}


def _toml_files(folder: Path) -> list[Path]:
    """Editors and macOS leave hidden files beside the real ones."""
    return sorted(path for path in folder.glob("*.[tT][oO][mM][lL]") if not path.name.startswith("."))
