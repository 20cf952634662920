"""What a title and breadcrumbs say about the kind of product."""

import itertools
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np

from ..arrays import Floats
from ..schema import Product
from ..text.words import words_of
from .definition import ProductHints
from .hint_finder import HintFinder

_LONGEST = 400  # characters
_MOST_CRUMBS = 8
PRODUCTS_REMEMBERED = 64  # A page asks about its product again for each review that may retell a story.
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
        self._remembered = lru_cache(PRODUCTS_REMEMBERED)(self._scores)

    def scores(self, product: Product) -> Floats:
        """A score per dictionary. What the title calls the product scores 1."""
        crumbs = tuple(crumb[:_LONGEST] for crumb in (product.breadcrumbs or [])[-_MOST_CRUMBS:])
        return self._remembered(title_of(product), crumbs).copy()

    def _scores(self, title: str, crumbs: tuple[str, ...]) -> Floats:
        points = self._finder.points
        best = {kind: np.zeros((len(_PLACES), len(self._hints))) for kind in _WORTH}
        named: set[int] = set()  # The places in which a product has been named.
        for place, text in _clauses(title, crumbs):
            labels = [match.label for match in self._finder.find(words_of(text))]
            names = [label for label in labels if points["products"][label].any()]
            # The last name of the first clause is the thing itself: a "phone case" is a case.
            prominence = dict.fromkeys(names, _MODIFIER) | dict.fromkeys(
                names[-1:], _LATER_CLAUSE if place in named else 1
            )
            named |= {place} if names else set()
            for label, kind in itertools.product(labels, _WORTH):
                weight = prominence.get(label, 0) if kind == "products" else 1
                best[kind][place] = np.maximum(best[kind][place], weight * points[kind][label])
        scores: Floats = np.sum([np.array(worth) @ best[kind] for kind, worth in _WORTH.items()], axis=0)
        return scores

    @cached_property
    def _finder(self) -> HintFinder:
        return HintFinder({kind: [getattr(own, kind) for own in self._hints] for kind in _WORTH})


def title_of(product: Product) -> str:
    """As much of the title as is read."""
    return (product.title or "")[:_LONGEST]


def _clauses(title: str, crumbs: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The title's clauses, then the breadcrumbs from the most particular up."""
    for place, texts in ((_IN_TITLE, _CLAUSE_END.split(title)), (_IN_CRUMBS, crumbs[::-1])):
        for text in filter(None, texts):
            thing, *purposes = _PURPOSE.split(text)
            yield place, _EXTRAS.sub("", thing)
            if purposes:
                yield _IN_PURPOSE, " ".join(purposes)
