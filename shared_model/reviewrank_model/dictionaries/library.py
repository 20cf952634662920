"""Every dictionary that can be used: the shipped ones and the user's own."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from ..arrays import Ints
from ..errors import RequestError
from ..schema import Product
from ..text import Tokens
from .choice import NO_CHOICE, Chooser
from .dictionary import Dictionary
from .file_format import DictionaryError, read_dictionary

SHIPPED = Path(__file__).with_name("shipped")
GENERAL = "general"


class Library:
    def __init__(self, dictionaries: Iterable[Dictionary], problems: Mapping[str, str]) -> None:
        """Where two dictionaries claim a product, the later wins. `problems` says why a user's file was left out."""
        self._dictionaries = {dictionary.name: dictionary for dictionary in dictionaries}
        self._chooser = Chooser([dictionary.signs for dictionary in self._dictionaries.values()])
        self.problems = problems

    def get(self, name: str) -> Dictionary:
        if name in self.problems:
            raise RequestError(self.problems[name])
        if name not in self._dictionaries:
            raise RequestError(
                f'There is no dictionary "{name}". Choose from: {", ".join(sorted(self._dictionaries))}.'
            )
        return self._dictionaries[name]

    def choose(self, product: Product | None, tokens: Tokens) -> Dictionary:
        """The dictionary for a product whose reviews are `tokens`."""
        return self.choose_each([product or Product()], tokens, np.array([tokens.documents]))[0]

    def choose_each(self, products: Sequence[Product], tokens: Tokens, reviews: Ints) -> list[Dictionary]:
        """`tokens` holds the products' reviews one product after another, and `reviews` says how many each has."""
        names = list(self._dictionaries)
        places = self._chooser.choose(products, tokens, reviews).tolist()
        return [self.get(GENERAL if place == NO_CHOICE else names[place]) for place in places]

    def listing(self) -> list[tuple[str, str]]:
        """Each dictionary's name and label, in the order of the labels."""
        return sorted(((d.name, d.label) for d in self._dictionaries.values()), key=lambda pair: pair[1].casefold())


def load_library(user_folder: Path | None, weights: Mapping[str, Mapping[str, int]]) -> Library:
    """`weights`, which a model learned, replace those of the shipped dictionaries and never those of the user's."""
    dictionaries = [dictionary.reweighted(weights.get(dictionary.name, {})) for dictionary in _shipped()]
    problems = {}
    for path in _toml_files(user_folder) if user_folder else []:
        try:
            dictionaries.append(read_dictionary(path))
        except DictionaryError as error:
            problems[path.stem.lower()] = str(error)
    return Library(dictionaries, problems)


@cache
def _shipped() -> list[Dictionary]:
    return [read_dictionary(path, check_terms=False) for path in _toml_files(SHIPPED)]


def _toml_files(folder: Path) -> list[Path]:
    """Editors and macOS leave hidden files beside the real ones."""
    return sorted(path for path in folder.glob("*.[tT][oO][mM][lL]") if not path.name.startswith("."))
