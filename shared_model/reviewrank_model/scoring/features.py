"""Decides which of a dictionary's features each clause discusses, and whether it speaks for or against them."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints, unit_rows
from ..dictionaries import Dictionary, Feature
from ..dictionaries.term_expansion import phrases_of
from ..encoder.outputs import TOPICS
from ..encoder.sentence_model import SentenceModel
from ..schema import CoveredFeature, FeatureSummary, Polarity, ScoredReview
from ..text.words import word_spans
from .evidence import Evidence

# The odds of a feature's topics at which a clause counts without one of its terms, and with one.
# Below the second, a term is mostly a passing mention. "The camera is quick" in a long list is just above it.
_IMPLIED, _NAMED = 1.0, 0.3
# The same for the cosine with its prototype, where the topics do not settle it.
_IMPLIED_COSINE, _NAMED_COSINE = 0.45, -0.05
_TERMS_EMBEDDED = 30  # Of each feature.
_HEADING_LOGIT = 3.5  # Added to the side that a heading names, and taken from the other.
_PRIOR = np.array([0.3, 0, 0])  # The training data has more praise than faults, which this evens out.
_NEUTRAL_FROM = 0.85  # The chance of being a plain fact at which a mention gets no sign.
_CLEAR_LOGIT = 1.0  # Of one side over the other.
_SIDES = np.array([-1, 0, 1])


class Mention(NamedTuple):
    clause: int
    feature: int  # Its place in the dictionary.
    opinion: float  # From -1 to 1.
    odds: float  # How sure the model is of the feature.
    terms: list[tuple[int, int]]  # Runs of the clause's words. There are none if the feature is implied.


class FeatureFinder:
    def __init__(self, dictionary: Dictionary, model: SentenceModel) -> None:
        self.dictionary, self._model = dictionary, model
        self.weights = [feature.weight for feature in dictionary.features]
        self._topics = np.array([[t in feature.topics for feature in dictionary.features] for t in TOPICS], np.float32)
        # A user's terms may name something that the model has no topic for.
        self._by_example = [
            p for p, f in enumerate(dictionary.features) if not f.topics or (dictionary.own and f.terms)
        ]

    def find(self, evidence: Evidence) -> list[Mention]:
        clauses = evidence.clauses
        named: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for clause, words in enumerate(evidence.clause_words):
            for first, stop, feature in self.dictionary.find(words):
                named.setdefault((clause, feature), []).append((first, stop))
        is_named = np.zeros((len(clauses.rows), len(self.weights)), np.bool_)
        for cell in named:
            is_named[cell] = True

        odds = clauses.topic_odds @ self._topics
        by_topic = odds > np.where(is_named, _NAMED, _IMPLIED)
        found = by_topic.copy()
        if self._by_example:
            least = np.where(is_named[:, self._by_example], _NAMED_COSINE, _IMPLIED_COSINE)
            found[:, self._by_example] |= clauses.embeddings @ self._prototypes[self._by_example].T > least
        found &= (np.maximum(evidence.off_topic, evidence.garbled) < 0.8)[evidence.sentence_of_clause, None]

        places, features = found.nonzero()
        shares = clauses.topic_odds[places] * self._topics.T[features]
        of_topics = np.einsum("mt,mtp->mp", shares, clauses.topic_polarities[places])
        sure = odds[places, features].clip(min=1e-9)
        of_topics = np.where(by_topic[places, features, None], of_topics / sure[:, None], clauses.polarities[places])
        opinions = _opinions(evidence, places, of_topics)
        columns = places.tolist(), features.tolist(), opinions.tolist(), sure.tolist()
        return [Mention(*row, named.get(row[:2], [])) for row in zip(*columns, strict=True)]

    def count(self, mentions: Sequence[Mention]) -> list[int]:
        """How many clauses discuss each feature."""
        counts = [0] * len(self.weights)
        for mention in mentions:
            counts[mention.feature] += 1
        return counts

    def signs(self, mentions: Sequence[Mention]) -> list[int]:
        """What the review says of each feature, on balance."""
        sums = [0.0] * len(self.weights)
        for mention in mentions:
            sums[mention.feature] += mention.opinion
        return [(total > 0) - (total < 0) for total in sums]

    def describe(self, evidence: Evidence, mentions: Sequence[Mention]) -> list[CoveredFeature]:
        """The most mentioned first, then the heaviest. Each quotes the clause that best shows its polarity."""
        signs, clauses = self.signs(mentions), evidence.document.clauses
        by_feature: dict[int, list[Mention]] = {}
        for mention in mentions:
            by_feature.setdefault(mention.feature, []).append(mention)
        covered = []
        for place, own in sorted(by_feature.items(), key=lambda item: (-len(item[1]), -self.weights[item[0]])):
            sign = signs[place]
            best = max(own, key=lambda m: (1 - abs(m.opinion - sign) / 2) * (m.odds + 1) / (m.odds + 2))
            terms = [
                clauses[mention.clause].quote(spans[first][0], spans[stop - 1][1])
                for mention in own
                for spans in [word_spans(clauses[mention.clause].text) if mention.terms else []]
                for first, stop in mention.terms
            ]
            name = self.dictionary.features[place].name
            covered.append(
                CoveredFeature(name, polarity_of(sign), list(dict.fromkeys(terms)), clauses[best.clause].quote())
            )
        return covered

    @cached_property
    def _prototypes(self) -> Floats:
        """A unit vector per feature: the mean embedding of its name and terms, less most of what all features share."""
        texts = [[(term,) for term in _example_terms(feature)] for feature in self.dictionary.features]
        means = unit_rows(np.array([own.embeddings.mean(axis=0) for own in self._model.read(texts)]))
        return unit_rows(means - 0.7 * means.mean(axis=0))


def clause_opinions(evidence: Evidence) -> Floats:
    """From -1 to 1, for each clause as a whole."""
    return _opinions(evidence, np.arange(len(evidence.clauses.rows)), evidence.clauses.polarities)


def _opinions(evidence: Evidence, clauses: Ints, of_topics: Floats) -> Floats:
    """From -1 to 1, by the logits of each mention's own words, its clause, its sentence and the heading above it."""
    predictions, sentence = evidence.clauses, evidence.sentence_of_clause
    of_sentences = np.zeros((len(evidence.words), len(_SIDES)))
    np.add.at(of_sentences, sentence, predictions.polarities * predictions.tokens[:, None])
    of_sentences /= evidence.sentences["tokens"][:, None]
    own, sentences = predictions.polarities[clauses], sentence[clauses]
    # Where a sentence's parts clearly disagree, as in "good, but heavy", the whole says nothing of any one of them.
    count = len(of_sentences)
    is_mixed = _has_both(of_topics, sentences, count) | _has_both(predictions.polarities, sentence, count)
    alone, in_context = 0.6 * of_topics + 0.4 * own, 0.2 * of_topics + 0.15 * own + 0.65 * of_sentences[sentences]
    logits = np.where(is_mixed[sentences, None], alone, in_context) + _PRIOR
    sides = np.array([evidence.document.clauses[clause].side for clause in clauses.tolist()])
    chances = np.exp(logits + _HEADING_LOGIT * sides[:, None] * _SIDES)
    chances /= chances.sum(axis=1, keepdims=True)
    opinions: Floats = chances @ _SIDES * (chances[:, 1] < _NEUTRAL_FROM)
    return opinions


def _has_both(logits: Floats, sentences: Ints, count: int) -> Bools:
    """Whether each sentence has one row that clearly praises and one that clearly faults."""
    leanings = logits @ _SIDES
    praises, faults = (np.bincount(sentences, side * leanings > _CLEAR_LOGIT, count) for side in (1, -1))
    return (praises > 0) & (faults > 0)


def polarity_of(sign: int) -> Polarity:
    return "positive" if sign > 0 else "negative" if sign < 0 else "neutral"


def summarise(dictionary: Dictionary, reviews: Sequence[ScoredReview]) -> list[FeatureSummary]:
    """The features that the reviews discuss, the most discussed first."""
    counts = Counter((feature.name, feature.polarity) for review in reviews for feature in review.features)
    summaries = [
        FeatureSummary(name, good + bad + counts[name, "neutral"], good, bad)
        for name in (feature.name for feature in sorted(dictionary.features, key=lambda feature: -feature.weight))
        for good, bad in [(counts[name, "positive"], counts[name, "negative"])]
    ]
    return sorted((summary for summary in summaries if summary.reviews), key=lambda summary: -summary.reviews)


def _example_terms(feature: Feature) -> list[str]:
    return list(dict.fromkeys([feature.name, *phrases_of(feature.terms)]))[:_TERMS_EMBEDDED]
