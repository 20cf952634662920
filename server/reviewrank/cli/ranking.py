"""Ranks each product's reviews by itself, and puts the results together for `reviewrank rank`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from reviewrank_model.analysis import Analyser, best_first
from reviewrank_model.schema import FeatureSummary, RankReply, RankRequest, Review, ScoredReview
from reviewrank_model.text.document import read_document

from ..report.spool import Product, Progress

_SUNK = {"stuffing", "duplicate"}
_FEW = 500  # Reviews. Up to this many are analysed whole, whatever the table shows.
_WIDENINGS = (1, 3, 9, 27)  # Times as many reviews as the table shows, to analyse if some of the best by gain sink.


class Page(NamedTuple):
    product: Product
    request: RankRequest


class Ranking(NamedTuple):
    product: Product
    reviews: list[Review]  # Those that were analysed.
    reply: RankReply


def page_of(product: Product, dictionary: str | None) -> Page:
    reviews = [Review(str(n), record.text, record.title, record.rating) for n, record in product.records.items()]
    return Page(product, product.request(reviews, dictionary))


def order_by(score: str, reviews: Iterable[ScoredReview]) -> list[ScoredReview]:
    """Neither paper's score sees through a list of keywords or a copy, so those follow the other scored reviews."""

    def key(review: ScoredReview) -> tuple[bool, bool, float, int]:
        value = getattr(review, score)
        return value is None, score != "helpfulness" and _sinks(review), -(value or 0), int(review.id)

    return sorted(reviews, key=key)


def rank_pages(analyser: Analyser, pages: Sequence[Page], by: str, progress: Progress) -> list[Ranking]:
    rankings, before, total = [], 0, sum(len(page.request.reviews) for page in pages)

    def report(done: int) -> None:
        progress(f"Ranking: {before + done:,} reviews", (before + done) / total)

    for product, request in pages:
        reply = analyser.rank(request, report)
        reply.order = [review.id for review in order_by(by, reply.reviews)]
        rankings.append(Ranking(product, request.reviews, reply))
        before += len(request.reviews)
    return rankings


def rank_best_by_gain(
    analyser: Analyser, pages: Sequence[Page], top: int, per_product: bool, progress: Progress
) -> list[Ranking]:
    """Gain needs no sentence model, so only the reviews that the table may show are given to that."""
    reviews = sorted((review for page in pages for review in page.request.reviews), key=lambda review: int(review.id))
    if len(reviews) <= max(top, _FEW):
        return rank_pages(analyser, pages, "gain", progress)
    gains = {}
    for done, review in enumerate(reviews):
        gains[review.id] = analyser.gain(read_document(review))[0]
        if done % 1000 == 0:
            progress(f"Scoring by gain: {done:,} reviews", done / len(reviews))

    def rank_best(group: Sequence[Page], ids: list[str], progress: Progress) -> list[Ranking]:
        order = best_first(ids, [gains[each] for each in ids])
        for times in _WIDENINGS:
            rankings = rank_pages(analyser, _narrowed(analyser, group, set(order[: top * times])), "gain", progress)
            afloat = sum(not _sinks(review) for ranking in rankings for review in ranking.reply.reviews)
            if afloat >= top or top * times >= len(order):
                break
        return rankings

    if not per_product:
        return rank_best(pages, list(gains), progress)
    rankings = []
    for done, page in enumerate(pages):
        progress(f"Ranking: {done:,} products", done / len(pages))
        rankings += rank_best([page], [review.id for review in page.request.reviews], lambda *_: None)
    return rankings


def as_reply(rankings: Sequence[Ranking], by: str) -> RankReply | dict[str, Any]:
    """The API's reply. That of several products keeps its fields, and adds each product's own."""
    if len(rankings) == 1:
        return rankings[0].reply
    dictionaries = {reply.dictionary for _, _, reply in rankings}
    reviews = [
        {**asdict(review), "product": product.id, "dictionary": reply.dictionary}
        for product, _, reply in rankings
        for review in reply.reviews
    ]
    return {
        "model": rankings[0].reply.model,
        "dictionary": dictionaries.pop() if len(dictionaries) == 1 else None,
        "order": [each.id for each in order_by(by, (each for _, _, reply in rankings for each in reply.reviews))],
        "reviews": sorted(reviews, key=lambda review: int(review["id"])),
        "features": _summed([feature for _, _, reply in rankings for feature in reply.features]),
        "products": [
            {"id": product.id, "title": product.title}
            | {name: value for name, value in asdict(reply).items() if name not in ("model", "reviews")}
            for product, _, reply in rankings
        ],
    }


def _sinks(review: ScoredReview) -> bool:
    return not _SUNK.isdisjoint(review.flags)


def _narrowed(analyser: Analyser, pages: Sequence[Page], ids: set[str]) -> list[Page]:
    """All of a product's reviews still choose its dictionary."""
    return [
        Page(product, replace(request, reviews=kept, dictionary=analyser.choose_dictionary(request).name))
        for product, request in pages
        if (kept := [review for review in request.reviews if review.id in ids])
    ]


def _summed(features: Iterable[FeatureSummary]) -> list[FeatureSummary]:
    reviews, positive, negative = Counter[str](), Counter[str](), Counter[str]()
    for feature in features:
        reviews[feature.name] += feature.reviews
        positive[feature.name] += feature.positive
        negative[feature.name] += feature.negative
    return [FeatureSummary(name, count, positive[name], negative[name]) for name, count in reviews.most_common()]
