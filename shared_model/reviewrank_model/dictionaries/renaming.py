"""Gives a new dictionary a name of its own, without the products and label of one that is already there."""

from collections.abc import Sequence

import tomlkit

from ..schema import Product
from .library import GENERAL, Library, shipped_text


def stem_of(name: str) -> str:
    """The name of the dictionary for this kind of product, and so of its file."""
    return name.lower().replace(" ", "-")


def label_of(name: str) -> str:
    return f"{name[0].upper()}{name[1:]}"


def renamed_copy(shipped: str, name: str) -> str:
    """A shipped dictionary's features, for the products called `name` alone."""
    document = tomlkit.parse(shipped_text(shipped))
    for key in ("brands", "departments", "cues"):
        document.pop(key, None)
    document["label"], document["products"] = label_of(name), name.lower()
    return tomlkit.dumps(document)


def owners(products: Sequence[str], name: str, library: Library) -> dict[str, str]:
    """Those of the products that get another dictionary than the one for `name`, each with that dictionary."""
    chosen = {product: library.choose(Product(product), []).name for product in products}
    return {product: owner for product, owner in chosen.items() if owner not in (GENERAL, stem_of(name))}
