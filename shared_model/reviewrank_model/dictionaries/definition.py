"""One kind of product: the features that its reviews discuss, and the words for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from ..text.phrases import IGNORED, Match, Phrases
from .term_expansion import Terms, phrases_of, with_word_forms

MIN_FEATURES, MAX_FEATURES = 8, 50


@dataclass(frozen=True)
class WordList:
    """Terms that many kinds of product share, such as those for price."""

    name: str  # What a drafted dictionary calls the feature.
    topics: Terms
    terms: Terms
    ignore: Terms = ""


@dataclass(frozen=True)
class Feature:
    name: str
    weight: int
    terms: Terms = ""
    included: tuple[WordList, ...] = ()
    topics: frozenset[str] = frozenset()  # Those of the sentence model that stand for this feature.


@dataclass(frozen=True)
class ProductHints:
    """How a page shows that it is about this kind of product."""

    products: Terms = ""  # What the product is called.
    brands: Terms = ""  # Makers and product lines, which count when a title names no product.
    departments: Terms = ""  # Words that settle the matter, as "dog" does in "dog bed".
    cues: Terms = ""  # Words that its reviews use and others seldom do.
    any_title: bool = False  # A book or a film may be called anything.
    story: bool = False  # Its reviews retell a plot, in which a fire is no hazard.


@dataclass(frozen=True, eq=False)
class Dictionary:
    name: str
    label: str
    features: tuple[Feature, ...]
    ignore: Terms = ""
    hints: ProductHints = ProductHints()
    own: bool = False  # Whether it is the user's.

    def find(self, words: Sequence[str]) -> list[Match]:
        """Every use of a term, labelled with its feature's place in `features`."""
        return self._phrases.find(words)

    def labels(self) -> dict[str, int]:
        """Each listed phrase's feature, or IGNORED. The dictionary's own words overrule those that it includes."""
        included = [(place, words) for place, feature in enumerate(self.features) for words in feature.included]
        layers = [
            *((IGNORED, words.ignore) for _, words in included),
            *((place, words.terms) for place, words in included),
            (IGNORED, self.ignore),
            *((place, feature.terms) for place, feature in enumerate(self.features)),
        ]
        return {phrase: label for label, terms in layers for phrase in phrases_of(terms)}

    def reweighted(self, weights: Mapping[str, int]) -> "Dictionary":
        """Weights that were learned for another set of features are not applied."""
        own = {feature.name: feature.weight for feature in self.features}
        if own.keys() != weights.keys() or sorted(own.values()) != sorted(weights.values()):
            return self
        return replace(self, features=tuple(replace(f, weight=weights[f.name]) for f in self.features))

    @cached_property
    def _phrases(self) -> Phrases:
        labels = tuple(self.labels().items())
        return _compile(labels) if self.own else _compile_shared(labels)


def _compile(labels: tuple[tuple[str, int], ...]) -> Phrases:
    return Phrases(with_word_forms(dict(labels)))


_compile_shared = lru_cache(64)(_compile)  # Every model's library has the same shipped terms, under other weights.
