"""What a title and breadcrumbs say about the kind of product."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..schema import Product
from ..text import tokenise
from .dictionary import Signs
from .sign_finder import SignFinder

_LONGEST = 400  # characters
_CRUMBS = 8
_CLAUSE_END = re.compile(r"[,:;|(\[]|\s[-–—]\s")
# What follows one of these is another thing: "case for iPhone", "camera with bag".
_OTHER_THING = re.compile(r"(?:\b(?:for|with|compatible|fits|includes|including)\b|\bw/|\s\+\s).*", re.IGNORECASE)

_HEAD, _LATER, _MODIFIER, _BRAND = 1.0, 0.35, 0.15, 0.4
_DEPARTMENT_IN_TITLE, _DEPARTMENT_IN_CRUMBS = 1.1, 2.0


class _Part(NamedTuple):
    product: int
    text: str
    is_crumb: bool


class TitleSigns:
    def __init__(self, signs: Sequence[Signs]) -> None:
        self._signs = signs

    def scores(self, products: Sequence[Product]) -> Floats:
        """A row per product and a column per dictionary. What the title calls the product scores 1."""
        scores = np.zeros((len(products), len(self._signs)))
        parts = [part for number, product in enumerate(products) for part in _parts(number, product)]
        if not parts:
            return scores
        tokens = tokenise([part.text for part in parts])
        found, points = self._finder.find(tokens), self._finder.points
        part = tokens.document[found.first]
        product = np.array([own.product for own in parts])[part]
        in_crumb = np.array([own.is_crumb for own in parts])[part]

        names = np.flatnonzero(points["products"][found.label].any(axis=1))
        # The last name of a clause is the thing itself, so a "phone case" is a case.
        heads = names[np.diff(part[names], append=-1) != 0]
        weight = np.full(len(part), _MODIFIER)
        weight[heads] = _LATER
        weight[heads[np.diff((2 * product + in_crumb)[heads], prepend=-1) != 0]] = _HEAD
        department = np.where(in_crumb, _DEPARTMENT_IN_CRUMBS, _DEPARTMENT_IN_TITLE)

        for kind, weights in (
            ("products", weight),
            ("brands", np.full(len(part), _BRAND)),
            ("departments", department),
        ):
            best = np.zeros((len(products), 2, len(self._signs)))
            np.maximum.at(best, (product, in_crumb.astype(np.intp)), weights[:, None] * points[kind][found.label])
            scores += best.sum(axis=1)
        return scores

    @cached_property
    def _finder(self) -> SignFinder:
        kinds = ("products", "brands", "departments")
        return SignFinder({kind: [getattr(own, kind) for own in self._signs] for kind in kinds})


def _parts(number: int, product: Product) -> Iterator[_Part]:
    """The title's clauses, then the breadcrumbs from the most particular up."""
    for clause in _CLAUSE_END.split((product.title or "")[:_LONGEST]):
        if text := _OTHER_THING.sub("", clause):
            yield _Part(number, text, is_crumb=False)
    for crumb in reversed((product.breadcrumbs or [])[-_CRUMBS:]):
        if text := _OTHER_THING.sub("", crumb[:_LONGEST]):
            yield _Part(number, text, is_crumb=True)
