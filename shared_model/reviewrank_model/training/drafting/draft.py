"""Drafts a dictionary for a new kind of product from its reviews."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import tomlkit

from ...dictionaries import Dictionary, Feature, Library
from ...dictionaries.definition import MIN_FEATURES
from ...dictionaries.file_format import parse_heading, word_lists
from ...dictionaries.library import is_shipped, shipped_text
from ...dictionaries.renaming import label_of, owners, stem_of
from ...dictionaries.term_expansion import split_terms
from ...errors import ReviewRankError
from ...reading.record import Record
from ..fitting.english import english_reviews
from ..fitting.feature_weights import reviews_per_feature
from .draft_groups import Group, group_terms
from .draft_terms import Usage, find_usage
from .draft_text import RunningText

REVIEWS_NEEDED = 100
_MOST_CHARACTERS = 12_000_000  # More adds time and memory, and hardly a term.
_MOST_PRODUCTS, _RUNNERS_UP = 5, 8


@dataclass(frozen=True)
class Draft:
    products: list[str]  # What the reviewers call the product, the commonest first.
    groups: list[Group]  # The most discussed first.
    shares: list[float]  # Of the reviews that mention each group.
    runners_up: list[str]  # The names of the next best features.
    reviews: int

    def toml(self, name: str, library: Library) -> str:
        """`name` is the kind of product, in letters, digits, spaces and hyphens.

        Apart from that name, the draft claims no product that gets one of the library's other dictionaries.
        """
        lines = [
            f"# Drafted from {self.reviews:,} reviews. Rename features, delete terms that do not belong, add others.",
            *self._heading(name, library),
        ]
        for place, (group, share) in enumerate(zip(self.groups, self.shares, strict=True)):
            key = tomlkit.key(group.name).as_string()
            lines += ["", f"[features.{key}]  # In {share:.0%} of the reviews", f"weight = {len(self.groups) - place}"]
            if group.word_list:
                lines.append(f'include = "{group.word_list}"')
            lines.append(_terms("terms", group.terms))
        if self.runners_up:
            lines += ["", f"# Also discussed: {', '.join(self.runners_up)}"]
        return "\n".join([*lines, ""])

    def _heading(self, name: str, library: Library) -> list[str]:
        if is_shipped(stem := stem_of(name)):
            label, hints = parse_heading(shipped_text(stem))
            note = f"# It takes the place of the shipped dictionary {stem}, whose label and products these are."
            return [note, f'label = "{label}"', _terms("products", split_terms(hints.products))]
        others = [product for product in self.products if product != name.lower()]
        taken = owners(others, name, library)
        lines = [
            f'label = "{label_of(name)}"',
            "# It is used when a title, or the reviews, call the product one of these.",
            _terms("products", [name.lower(), *(product for product in others if product not in taken)]),
        ]
        if taken:
            left = ", ".join(f"{product} ({owner})" for product, owner in taken.items())
            lines.append(f"# These names have a dictionary already. Add one to `products` to take it over: {left}")
        return lines


def draft_dictionary(reviews: Sequence[Record], features: int) -> Draft:
    """With up to `features` features."""
    reviews = _usable(reviews)
    usage = find_usage(RunningText(reviews))
    products = _product_names(usage)
    found = group_terms(usage, np.isin(usage.terms, products)) if len(usage.terms) >= MIN_FEATURES else []
    groups, runners_up = found[:features], [group.name for group in found[features:][:_RUNNERS_UP]]
    if len(groups) < MIN_FEATURES:
        raise ReviewRankError(
            f"These {len(reviews):,} reviews discuss {len(groups)} features, and a dictionary needs {MIN_FEATURES}. "
            "Add more reviews, or longer ones."
        )
    shares = reviews_per_feature(Dictionary("", "", tuple(map(_feature, groups))), reviews) / len(reviews)
    order = np.argsort(-shares, kind="stable")
    return Draft(products, [groups[place] for place in order], shares[order].tolist(), runners_up, len(reviews))


def _usable(reviews: Sequence[Record]) -> list[Record]:
    """The English reviews, thinned evenly where there are more than a draft needs."""
    reviews = reviews[:: 1 + sum(len(review.text) for review in reviews) // _MOST_CHARACTERS]
    english, _ = english_reviews(reviews)
    if len(english) < REVIEWS_NEEDED:
        raise ReviewRankError(
            f"A draft needs {REVIEWS_NEEDED} different reviews in English, and the files have {len(english)}. "
            "It is much better with a thousand."
        )
    return english


def _product_names(usage: Usage) -> list[str]:
    """Reviewers write "this kettle" more than "the kettle is", and the other way round for a kettle's lid."""
    pointed = usage.pointed_at * (usage.pointed_at > np.maximum(1.2 * usage.judged, 0.07 * usage.counts))
    best = np.argsort(-pointed, kind="stable")[:_MOST_PRODUCTS]
    return [usage.terms[term] for term in best if pointed[term] >= max(3, 0.05 * pointed.max())]


def _feature(group: Group) -> Feature:
    return Feature(group.name, 1, group.terms, (word_lists()[group.word_list],) if group.word_list else ())


def _terms(key: str, terms: Sequence[str]) -> str:
    """Terms hold no quotation marks, so they need no escaping."""
    line = f'{key} = "{", ".join(terms)}"'
    if len(line) <= 100:
        return line
    # A line break separates terms, so none may fall inside one.
    rows = textwrap.fill(", ".join(term.replace(" ", "_") for term in terms), 100, break_on_hyphens=False).replace(
        "_", " "
    )
    return f"{key} = '''\n{rows}\n'''"
