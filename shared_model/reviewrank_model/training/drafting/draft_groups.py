"""Groups the terms of a kind of product into features."""

from dataclasses import dataclass, field

import numpy as np

from ...arrays import Bools, Floats
from ...dictionaries import Dictionary, Feature
from ...dictionaries.file_format import word_lists
from .draft_terms import Usage
from .draft_text import as_columns
from .word_vectors import embed, neighbours

_JUDGED_SHARE = 0.04  # Of a term's uses, for it to name a feature.
_MOST_NAMES = 150
_ALIKE = 0.5  # The cosine between a term and the group that it joins.
_SYNONYM_USES = 8


@dataclass
class Group:
    name: str
    meaning: Floats  # A unit vector.
    word_list: str | None = None  # It begins with either a shared word list or a term.
    leader: int | None = None
    terms: list[str] = field(default_factory=list)
    uses: float = 0
    verdicts: float = 0  # How often its terms are the subject of one.

    @property
    def merit(self) -> float:
        """A feature is both mentioned and judged. "Fast" is common in reviews of books, but "the speed is" is not."""
        return float(self.uses**0.7 * (self.verdicts + 0.02 * self.uses) ** 0.3)

    def add(self, usage: Usage, term: int) -> None:
        self.terms.append(usage.terms[term])
        self.uses += usage.counts[term]
        self.verdicts += usage.judged[term]


def group_terms(usage: Usage, is_product: Bools) -> list[Group]:
    """The best group first. Terms that are judged found groups or join them; their synonyms only join."""
    vectors = embed(neighbours(usage.uses.label, usage.text.sentence[usage.uses.first], len(usage.terms)))
    groups, listed = _common_groups(usage, vectors)
    free = ~(is_product | listed | usage.is_proper_name)
    judged = np.flatnonzero(free & (usage.judged >= np.maximum(2, _JUDGED_SHARE * usage.counts)))
    names = judged[np.argsort(-usage.judged[judged], kind="stable")][:_MOST_NAMES]
    for term in names.tolist():
        name = usage.usual_form(term)
        group = max(groups, key=lambda own: _pull(usage, term, name, vectors[term], own), default=None)
        if group is None or _pull(usage, term, name, vectors[term], group) < _ALIKE:
            groups.append(group := Group(name, vectors[term], leader=term))
        group.add(usage, term)
    if not groups:
        return []

    free[names] = False
    likeness = vectors @ np.array([group.meaning for group in groups]).T
    synonyms = free & usage.is_noun_or_adjective & (usage.counts >= _SYNONYM_USES) & (likeness.max(axis=1) >= _ALIKE)
    for term in np.flatnonzero(synonyms).tolist():
        groups[likeness[term].argmax()].add(usage, term)
    return sorted(groups, key=lambda group: -group.merit)


def _pull(usage: Usage, term: int, name: str, meaning: Floats, group: Group) -> float:
    """How alike a term and a group are, or 0 where the term deserves a group of its own."""
    if name == group.name:
        return 1
    if group.leader is None:
        apart = usage.judged[term] > group.verdicts  # A term judged more often than the group is its own feature.
    else:
        rival = usage.judged[term] >= 0.15 * usage.judged[group.leader]
        apart = rival and usage.joined[frozenset((term, group.leader))] >= max(2, 0.01 * usage.counts[term])
    return 0 if apart else float(group.meaning @ meaning)


def _common_groups(usage: Usage, vectors: Floats) -> tuple[list[Group], Bools]:
    """A group for each shared word list that the reviews use, and which terms those lists already hold."""
    lists = word_lists()
    common = Dictionary("", "", tuple(Feature(name, 1, included=(words,)) for name, words in lists.items()))
    found = as_columns(common.find(usage.text.words))
    label = np.full(len(usage.text.words), -1)
    label[found.first] = label[found.stop - 1] = found.label
    groups, listed = [], np.zeros(len(usage.terms), bool)
    for place, (name, words) in enumerate(lists.items()):
        counts = usage.count((label[usage.uses.first] == place) & (label[usage.uses.stop - 1] == place))
        own = counts > usage.counts / 2
        if own.any():
            meaning = np.sqrt(counts * own) @ vectors
            meaning /= np.linalg.norm(meaning) or 1
            uses, verdicts = float(np.sum(found.label == place)), float(usage.judged @ own)
            groups.append(Group(words.name, meaning, name, uses=uses, verdicts=verdicts))
            listed |= own
    return groups, listed
