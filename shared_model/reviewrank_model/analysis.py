"""The whole analysis: a page of reviews in, their scores, order and reasons out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import numpy as np

from .arrays import Ints
from .dictionaries import Dictionary, Library
from .dictionaries.review_hints import sample_reviews
from .encoder.sentence_model import shipped_sentence_model
from .errors import RequestError
from .findings.grouping import find_findings
from .findings.points import Points, find_points
from .findings.query import Query
from .findings.weights import shipped_weights
from .flags.copies import find_copies, signature
from .flags.other_product import about_another_product
from .flags.reasons import flags_of, reasons_for
from .flags.rules import Degrees, adjust, find_degrees
from .flags.traits import find_traits
from .schema import Product, RankReply, RankRequest, Review, ScoredReview
from .scoring import inforank
from .scoring.evidence import Evidence, gather
from .scoring.features import FeatureFinder, Mention, polarity_of, summarise
from .scoring.hu_liu import HuLiuPolarity
from .scoring.ranker import meaning_signals, shipped_blend, word_signals
from .storage.model_file import Model
from .text.document import Document, read_document
from .text.language import ENGLISH, SUPPORTED
from .text.normalise import MAX_CHARACTERS
from .text.words import Titled, review_words

_BATCH_CHARACTERS = 25_000  # Bounds the memory, and how long one request keeps another waiting.
_BATCHES_AT_ONCE = 2
_STUFFED = {"jumbled", "repetitive"}
_NOT_COUNTED = {*_STUFFED, "duplicate", "chatbot-wording", "other-product"}  # In the summary and the findings.
MAX_QUERY = 200  # characters


class _Analysed(NamedTuple):
    """What a review's own text settles. Its helpfulness, reasons and flags wait for the search for copies."""

    scored: ScoredReview
    total: float  # Of the blend.
    degrees: Degrees
    traits: set[str]
    signature: Ints
    points: Points | None


class Analyser:
    """Threads may share one."""

    def __init__(self, model: Model, library: Library, polarity: str = "learned") -> None:
        self._model, self._library = model, library
        self._sentence_model, self._blend = shipped_sentence_model(), shipped_blend()
        self._weights = shipped_weights()
        self._hu_liu = HuLiuPolarity() if polarity == "hu-liu" else None
        self._finder = cache(lambda dictionary: FeatureFinder(dictionary, self._sentence_model))

    def rank(self, request: RankRequest, progress: Callable[[int], None] | None = None) -> RankReply:
        """`progress` is told how many reviews have been read."""
        ids = [review.id for review in request.reviews]
        _refuse_repeats(ids)
        shown = self.choose_dictionary(request)
        # The other reviews help to choose `shown`, and they must not move a review's score.
        scoring = shown if request.dictionary else self._library.choose(request.product, [])

        query = self._read_query(request.query)

        def analyse(reviews: Sequence[Review]) -> list[_Analysed]:
            documents = list(map(read_document, reviews))
            found = iter(gather([own for own in documents if own.language in SUPPORTED], self._sentence_model))
            return [
                self._analyse(review, next(found), request, shown, scoring, query)
                if document.language in SUPPORTED
                else _unscored(review.id, document.language)
                for review, document in zip(reviews, documents, strict=True)
            ]

        analysed: list[_Analysed] = []
        # While Python scores one batch, the network reads the next.
        with ThreadPoolExecutor(_BATCHES_AT_ONCE, "analysis") as threads:
            for batch in threads.map(analyse, _in_batches(request.reviews)):
                analysed += batch
                if progress:
                    progress(len(analysed))

        copies = find_copies([own.signature for own in analysed], ids)
        percentiles = self._blend.percentile(np.array([own.total for own in analysed]))
        for (scored, _, degrees, traits, *_), is_copy, percentile in zip(
            analysed, copies, percentiles.tolist(), strict=True
        ):
            if scored.language in SUPPORTED:
                traits |= {"duplicate"} if is_copy else set()
                scored.helpfulness = round(adjust(percentile, traits, degrees), 2)
                reasons = reasons_for(traits, scored.features)
                scored.reasons, scored.reason_codes, scored.flags = [*reasons.values()], [*reasons], flags_of(traits)

        scored_reviews = [own.scored for own in analysed]
        counted = [own for own in analysed if not own.traits & _NOT_COUNTED]
        summary = summarise(shown, [own.scored for own in counted])
        findings = find_findings({own.scored.id: own.points for own in counted if own.points}, self._weights)
        order = best_first(ids, [review.relevance if query else review.helpfulness for review in scored_reviews])
        return RankReply(self._model.name, shown.name, order, scored_reviews, summary, findings)

    def choose_dictionary(self, request: RankRequest) -> Dictionary:
        if request.dictionary:
            return self._library.get(request.dictionary)
        return self._library.choose(request.product, list(map(review_words, sample_reviews(request.reviews))))

    def gain(self, document: Document) -> tuple[float | None, bool | None]:
        """Zhang and Tran's score, and whether it calls the review helpful. It needs no sentence model."""
        if document.language != ENGLISH:
            return None, None
        table = self._model.gain
        score = table.score(self._model.lexicon.number_words(document.words))
        return min(max(round(table.normalise(score), 6), 1e-6), 1 - 1e-6), score > table.threshold

    def signals(self, review: Titled, product: Product | None) -> dict[str, float]:
        """What the default ranking weighs, by name."""
        [evidence] = gather([read_document(review)], self._sentence_model)
        finder = self._finder(self._library.choose(product, []))
        return self._signals(evidence, finder, finder.find(evidence))

    def _read_query(self, query: str | None) -> Query | None:
        if not query or query.isspace():
            return None
        if len(query) > MAX_QUERY:
            raise RequestError(f"The query has {len(query):,} characters. Ask in {MAX_QUERY} or fewer.")
        return Query(query, self._sentence_model)

    def _analyse(
        self,
        review: Review,
        evidence: Evidence,
        request: RankRequest,
        shown: Dictionary,
        scoring: Dictionary,
        query: Query | None,
    ) -> _Analysed:
        document, finder = evidence.document, self._finder(shown)
        mentions = finder.find(evidence)
        if self._hu_liu:
            mentions = self._hu_liu.judge(evidence, mentions)
        information = round(inforank.information(finder.count(mentions), finder.weights, len(document.sentences)), 2)
        polarity = polarity_of(inforank.review_polarity(finder.signs(mentions), finder.weights))
        scored = ScoredReview(
            review.id,
            document.language,
            None,
            *self.gain(document),
            information,
            inforank.category(information),
            polarity,
            finder.describe(evidence, mentions),
        )

        scorer = self._finder(scoring)
        signals = self._signals(evidence, scorer, mentions if scorer is finder else scorer.find(evidence))

        generic = self._blend.generic.chance(evidence)
        traits = find_traits(evidence, mentions, generic)
        if about_another_product(document, (request.product or Product()).title or ""):
            traits.add("other-product")
        if traits & {"safety", "other-product"} and self._retells_a_story(request, document):
            traits -= {"safety", "other-product"}
        if "safety" in traits:
            traits -= {"no-details", "unlisted", "generic"}
        if traits & _STUFFED:
            scored.features = [feature for feature in scored.features if feature.polarity != "positive"]
        if query:
            scored.relevance, scored.answer = (0, None) if traits & _STUFFED else query.answer(evidence, self._weights)
        points = find_points(evidence, review.rating, "safety" in traits, self._weights)
        return _Analysed(
            scored, self._blend.total(signals), find_degrees(evidence, generic), traits, signature(document), points
        )

    def _signals(self, evidence: Evidence, finder: FeatureFinder, mentions: Sequence[Mention]) -> dict[str, float]:
        model = self._model
        signals = meaning_signals(evidence, finder, mentions)
        if evidence.document.language == ENGLISH:
            signals |= word_signals(evidence, model.lexicon, model.gain, model.votes)
        return signals

    def _retells_a_story(self, request: RankRequest, document: Document) -> bool:
        """In a plot, a fire is no hazard and a name is no other product."""
        if request.dictionary:
            return self._library.get(request.dictionary).hints.story
        return self._library.choose(request.product, [document.words]).hints.story


def best_first(ids: Sequence[str], scores: Sequence[float | None]) -> list[str]:
    """Ties keep their places, and reviews with no score come last."""
    return [review for review, _ in sorted(zip(ids, scores, strict=True), key=lambda p: 1 if p[1] is None else -p[1])]


def _refuse_repeats(ids: Sequence[str]) -> None:
    if len(set(ids)) < len(ids):
        [(repeated, count)] = Counter(ids).most_common(1)
        raise RequestError(f"The id {repeated[:80]!a} is on {count} reviews. Give each review an id of its own.")


def _in_batches(reviews: Sequence[Review]) -> Iterator[Sequence[Review]]:
    start = size = 0
    for stop, review in enumerate(reviews, 1):
        size += min(len(review.text) + len(review.title or ""), MAX_CHARACTERS) + 50
        if size >= _BATCH_CHARACTERS or stop == len(reviews):
            yield reviews[start:stop]
            start, size = stop, 0


def _unscored(review_id: str, language: str) -> _Analysed:
    reasons, flags = ["In a language that is not scored"], ["unsupported-language"]
    scored = ScoredReview(review_id, language, reasons=reasons, reason_codes=flags, flags=flags)
    return _Analysed(scored, 0, Degrees(), set(), np.empty(0, np.int64), None)
