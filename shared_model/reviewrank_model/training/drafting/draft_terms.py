"""The words and word pairs of a kind of product's reviews, and the grammar that shows which of them name a feature."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from RAKE import SmartStopList

from ...arrays import Bools, Floats
from ...dictionaries.term_expansion import plural, with_plurals
from ...text.phrases import Phrases
from ...text.words import STOP
from ..data.term_counts import is_kept
from .draft_text import PUNCTUATION, Matches, RunningText, as_columns

_FEWEST_USES = 4
_MOST_WORDS = 6_000
_PAIR_SHARE = 0.15  # Of the uses of its rarer word.

# The lists are model-written.
_ARTICLES = "the its their"
_VERBS = "is are was were isn't aren't wasn't feels feel felt seems seem works looks has have could does doesn't"
_VERDICTS = "good great excellent poor bad terrible nice awesome amazing decent superb horrible fantastic better"
_POINTERS = "this these"
_AS_IN_AT_THIS_PRICE = "at in for"
_LINKS = "and but of on in to for with that"
_DEGREES = "is are was were it's very too so really quite bit little more less"
_EMPTY = """product item thing stuff unit device model version brand company problem issue reason fact rest review
    reviewer star time day week month year way lot bit one purchase buy choice idea job deal experience result answer
    question truth difference point part end line news downside upside con pro plus complaint drawback negative
    positive good great bad nice perfect excellent amazing awesome love loved loves bought buying ordered order amazon
    seller people gift world kind type top bottom side front back inside outside left box thought work working worked
    works make makes made found find give put recommend recommended happy pretty big lack combination addition variety
    reasonable true high low fun cool important worse worst super poor terrible horrible fantastic wonderful decent
    impressive disappointing disappointed fine easy machine piece set kit pair bundle impressed pleased satisfied
    superb"""
_NOT_TERMS = frozenset(SmartStopList()) | frozenset(with_plurals(dict.fromkeys(_EMPTY.split(), 0)))


@dataclass(frozen=True)
class Usage:
    """Every use of a term in the reviews. A use's label is the term's place in `terms`."""

    text: RunningText
    terms: list[str]
    uses: Matches

    @cached_property
    def counts(self) -> Floats:
        return self.count(np.ones(len(self.uses.first), bool))

    @cached_property
    def judged(self) -> Floats:
        """How often each term is the subject of a verdict: "the handle is ...", "great suction"."""
        first, stop = self.uses.first, self.uses.stop
        subject = self.text.has(first - 1, _ARTICLES) & self.text.has(stop, _VERBS)
        ends_phrase = self.text.has(stop, PUNCTUATION)
        return self.count(subject | self.text.has(first - 1, _VERDICTS) & ends_phrase)

    @cached_property
    def pointed_at(self) -> Floats:
        """How often each term follows "this" or "these", as the product's own name does."""
        first = self.uses.first
        return self.count(self.text.has(first - 1, _POINTERS) & ~self.text.has(first - 2, _AS_IN_AT_THIS_PRICE))

    @cached_property
    def is_noun_or_adjective(self) -> Bools:
        """It ends a phrase such as "the strap" or "too tight", which verbs and words like "extremely" do not."""
        first, stop = self.uses.first, self.uses.stop
        opened = self.text.has(first - 1, f"{_ARTICLES} {_VERDICTS} {_DEGREES}")
        closed = self.text.has(stop, f"{PUNCTUATION} {_VERBS} {_LINKS}")
        return self.count(opened & closed) > 0.15 * self.counts

    @cached_property
    def joined(self) -> Counter[frozenset[int]]:
        """How often two terms are joined by "and". Two features are ("plot and characters"), and synonyms are not."""
        first, stop, term = self.uses
        pairs = np.flatnonzero(self.text.has(stop[:-1], "and") & (first[1:] - stop[:-1] <= 2))
        return Counter(map(frozenset, zip(term[pairs].tolist(), term[pairs + 1].tolist(), strict=True)))

    @cached_property
    def is_proper_name(self) -> Bools:
        """A maker or a product line has a capital in the middle of a sentence. An abbreviation has more than one."""
        inside = ~self.text.has(self.uses.first - 1, STOP)
        capital = self.text.capitalised[self.uses.first]
        proper: Bools = self.count(inside & capital) > 0.4 * self.count(inside)
        return proper

    def usual_form(self, term: int) -> str:
        """The singular or the plural, whichever reviewers write more."""
        in_plural = [self.text.words[stop - 1].endswith("s") for stop in self.uses.stop[self.uses.label == term]]
        written = self.terms[term]
        return plural(written) if np.mean(in_plural) > 0.5 and written[-1] != "s" else written

    def count(self, of_uses: Bools) -> Floats:
        return np.bincount(self.uses.label, of_uses, len(self.terms)).astype(float)


def find_usage(text: RunningText) -> Usage:
    counts = Counter(text.words)
    # A singular that is hardly ever used is a slip, as "len" is for "lens".
    singular = {plural(w): w for w in sorted(counts) if plural(w) != w and 30 * counts[w] >= counts.get(plural(w), 0)}
    bases = {w: base if _can_be_term(base := singular.get(w, w)) and _can_be_term(w) else "" for w in counts}
    forms = list(map(bases.__getitem__, text.words))
    words = Counter(filter(None, forms))
    terms = [w for w, count in words.most_common(_MOST_WORDS) if count >= _FEWEST_USES] + _pairs(text, forms, words)
    finder = Phrases(with_plurals({term: place for place, term in enumerate(terms)}))
    return Usage(text, terms, as_columns(finder.find(text.words)))


def _can_be_term(word: str) -> bool:
    return len(word) > 2 and word.isalpha() and is_kept(word) and word not in _NOT_TERMS


def _pairs(text: RunningText, forms: list[str], words: Counter[str]) -> list[str]:
    """Two words that name one thing, as in "the dust cup is"."""
    first = np.arange(len(forms) - 1)
    framed = text.has(first - 1, f"{_ARTICLES} {_POINTERS}") & text.has(first + 2, _VERBS)
    named = Counter((forms[place], forms[place + 1]) for place in np.flatnonzero(framed).tolist())
    together = Counter(pair for pair in pairwise(forms) if pair in named and all(pair))
    return [
        " ".join(pair)
        for pair, count in together.most_common()
        if named[pair] >= 2 and count >= max(_FEWEST_USES, _PAIR_SHARE * min(map(words.__getitem__, pair)))
    ]
