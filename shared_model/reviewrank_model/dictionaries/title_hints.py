"""What a title and breadcrumbs say about the kind of product."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints
from ..schema import Product
from ..text.tokens import tokenise
from .definition import ProductHints
from .hint_finder import HintFinder

_LONGEST = 400  # characters
_MOST_CRUMBS = 8
_CLAUSE_END = re.compile(r"[,:;|()\[\]]|\s[-–—]\s")
_PURPOSE = re.compile(r"\b(?:for|compatible with|compatible|fits)\b", re.IGNORECASE)  # "Case for iPhone"
_EXTRAS = re.compile(r"(?:\b(?:with|featuring|includes|including)\b|\bw/|\s\+\s).*", re.IGNORECASE)  # "Camera with bag"

# The weight of each kind of hint in each position. In "case for iPhone", the purpose counts against "phone".
_IN_TITLE, _IN_CRUMBS, _IN_PURPOSE = _PLACES = range(3)
_WORTH = {"products": (1.0, 0.8, -0.4), "brands": (0.4, 0.4, -0.3), "departments": (1.1, 2.0, 0.8)}
_LATER_CLAUSE, _MODIFIER = 0.35, 0.15


class TitleHints:
    def __init__(self, hints: Sequence[ProductHints]) -> None:
        self._hints = hints

    def scores(self, products: Sequence[Product]) -> Floats:
        """A row per product and a column per dictionary. What the title calls the product scores 1."""
        scores = np.zeros((len(products), len(self._hints)))
        clauses = [(row, place, text) for row, own in enumerate(products) for place, text in _clauses(own) if text]
        if not clauses:
            return scores
        rows, places, texts = zip(*clauses, strict=True)
        tokens = tokenise(texts)
        found = self._finder.find(tokens)
        clause = tokens.document[found.first]
        row, place = np.take(rows, clause), np.take(places, clause)
        for kind, worth in _WORTH.items():
            points = self._finder.points[kind][found.label]
            if kind == "products":
                named = points.any(axis=1)
                points[named] *= _prominence(clause[named], (row * len(_PLACES) + place)[named])[:, None]
            best = np.zeros((len(products), len(_PLACES), len(self._hints)))
            np.maximum.at(best, (row, place), points)
            scores += np.array(worth) @ best
        return scores

    @cached_property
    def _finder(self) -> HintFinder:
        return HintFinder({kind: [getattr(own, kind) for own in self._hints] for kind in _WORTH})


def _clauses(product: Product) -> Iterator[tuple[int, str]]:
    """The title's clauses, then the breadcrumbs from the most particular up."""
    title = _CLAUSE_END.split((product.title or "")[:_LONGEST])
    crumbs = [crumb[:_LONGEST] for crumb in reversed((product.breadcrumbs or [])[-_MOST_CRUMBS:])]
    for place, texts in ((_IN_TITLE, title), (_IN_CRUMBS, crumbs)):
        for text in texts:
            thing, *purposes = _PURPOSE.split(text)
            yield place, _EXTRAS.sub("", thing)
            yield _IN_PURPOSE, " ".join(purposes)


def _prominence(clause: Ints, place: Ints) -> Floats:
    """Of the names in a place, the last of the first clause is the thing itself: a "phone case" is a case."""
    prominence = np.full(len(clause), _MODIFIER)
    heads = np.flatnonzero(np.diff(clause, append=-1))
    prominence[heads] = _LATER_CLAUSE
    prominence[heads[np.unique(place[heads], return_index=True)[1]]] = 1
    return prominence
