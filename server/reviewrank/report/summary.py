"""What the report says of one product, made from its reviews and their analysis."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import Literal, NamedTuple

from reviewrank_model.reading.record import Record
from reviewrank_model.schema import FeatureSummary, Finding, Quote, RankReply, ScoredReview

from .spool import Product
from .timeline import Change, Share, Span, Timeline, as_date

ADDED_REVIEWS = 10  # Each product is given this many that are not critical, so that a few cannot put it first.
SAFETY_WEIGHT = 5  # A safety report counts as this many critical reviews.
_CRITICAL_BELOW, _FAVOURABLE_FROM = 2.5, 3.5  # stars
_FEATURED = 3
_QUOTES = 3

Kind = Literal["safety", "complaint", "praise"]


class Excerpt(NamedTuple):
    """A review, or the words that matter in it."""

    row: int
    rating: float | None
    date: date | None
    quote: str = ""
    title: str = ""
    text: str = ""
    is_copy: bool = False


@dataclass(frozen=True)
class FindingSummary:
    kind: Kind
    share: Share  # Of the product's scored reviews.
    quotes: list[Excerpt]  # The first is the headline.
    average: float | None  # Of the stars of the reviews that say it.
    dates: tuple[date, date] | None  # The first and the last.
    by_period: list[int]
    change: Change

    @property
    def headline(self) -> str:
        return self.quotes[0].quote


class Attention(NamedTuple):
    score: float
    critical: Share
    is_recent: bool  # Whether it counts the recent reviews alone.


class Period(NamedTuple):
    label: str
    reviews: int
    critical: int


@dataclass(frozen=True)
class ProductSummary:
    place: int  # From 1, in the order of the files.
    id: str
    name: str
    dictionary: str
    reviews: int
    scored: int
    stars: list[int]  # How many gave one star, two stars, and so on.
    average: float | None
    flags: Counter[str]
    critical: Share
    critical_change: Change
    attention: Attention
    periods: list[Period]
    features: list[FeatureSummary]
    findings: list[FindingSummary]
    safety: list[Excerpt]
    featured: list[Excerpt]

    def of_kind(self, kind: Kind) -> list[FindingSummary]:
        """The most important first."""
        return [each for each in self.findings if each.kind == kind]


def kind_of(finding: Finding) -> Kind:
    return "safety" if finding.safety else "complaint" if finding.polarity == "negative" else "praise"


def summarise(place: int, product: Product, reply: RankReply, span: Span | None) -> ProductSummary:
    records, scores = product.records, {int(review.id): review for review in reply.reviews}
    last_day, recent_from = (span.last, span.recent_from) if span else (None, 0)
    days = {
        row: record.day
        for row, record in records.items()
        if record.day is not None and last_day is not None and record.day <= last_day
    }
    timeline = Timeline(days, recent_from)
    scored = [row for row, review in scores.items() if review.helpfulness is not None]
    judged = sorted({*scored, *(row for row, record in records.items() if record.rating is not None)})
    critical = [row for row in judged if _is_critical(records[row], scores.get(row))]
    safety = _safety_reports(records, scores, reply.findings)
    stars = Counter(min(max(int(r.rating + 0.5), 1), 5) for r in records.values() if r.rating is not None)
    recent = [row for row in judged if row in days and days[row] >= recent_from]
    hazards = {report.row for report in safety if not report.is_copy}
    return ProductSummary(
        place=place,
        id=product.id,
        name=product.name,
        dictionary=reply.dictionary,
        reviews=len(records),
        scored=len(scored),
        stars=[stars[count] for count in range(1, 6)],
        average=_average_stars(records.values()),
        flags=Counter(flag for review in reply.reviews for flag in review.flags),
        critical=Share(len(critical), len(judged)),
        critical_change=timeline.change(critical, judged),
        attention=max(
            _attention(judged, set(critical), hazards, is_recent=False),
            _attention(recent, set(critical), hazards, is_recent=True),
            key=lambda attention: attention.score,
        ),
        periods=list(map(Period, timeline.labels, timeline.count(records), timeline.count(critical))),
        features=reply.features,
        findings=[_summarise_finding(finding, records, scored, timeline) for finding in reply.findings],
        safety=safety,
        featured=_featured(records, scores, reply),
    )


def _is_critical(record: Record, review: ScoredReview | None) -> bool:
    if record.rating is not None:
        return record.rating < _CRITICAL_BELOW
    return review is not None and review.polarity == "negative"


def _attention(rows: Sequence[int], critical: set[int], hazards: set[int], is_recent: bool) -> Attention:
    weight = sum(SAFETY_WEIGHT if row in hazards else row in critical for row in rows)
    share = Share(len(critical.intersection(rows)), len(rows))
    return Attention(weight / (len(rows) + ADDED_REVIEWS), share, is_recent)


def _summarise_finding(
    finding: Finding, records: dict[int, Record], scored: Sequence[int], timeline: Timeline
) -> FindingSummary:
    rows = [int(mention.id) for mention in finding.mentions]
    days = [day for row in rows if (day := records[row].day) is not None]
    return FindingSummary(
        kind=kind_of(finding),
        share=Share(len(rows), len(scored)),
        quotes=_quotes(finding, records),
        average=_average_stars([records[row] for row in rows]),
        dates=(as_date(min(days)), as_date(max(days))) if days else None,
        by_period=timeline.count(rows),
        change=timeline.change(rows, scored),
    )


def _quotes(finding: Finding, records: dict[int, Record]) -> list[Excerpt]:
    """The headline, then others in different words. Those whose stars agree with the finding are the clearest."""

    def disagrees(mention: Quote) -> bool:
        rating = records[int(mention.id)].rating
        return rating is not None and (rating >= _FAVOURABLE_FROM) != (finding.polarity == "positive")

    quotes: dict[str, Excerpt] = {}
    for mention in [finding.mentions[0], *sorted(finding.mentions[1:], key=disagrees)]:
        row, wording = int(mention.id), "".join(filter(str.isalnum, mention.quote.casefold()))
        quotes.setdefault(wording, _excerpt(row, records[row])._replace(quote=mention.quote))
        if len(quotes) == _QUOTES:
            break
    return list(quotes.values())


def _safety_reports(
    records: dict[int, Record], scores: dict[int, ScoredReview], findings: Sequence[Finding]
) -> list[Excerpt]:
    """Every flagged review, whether or not a finding has it, the newest first."""
    quotes = {int(each.id): each.quote for finding in findings[::-1] if finding.safety for each in finding.mentions}
    reports = [
        _whole(row, records[row])._replace(quote=quotes.get(row, ""), is_copy="duplicate" in review.flags)
        for row, review in scores.items()
        if "safety" in review.flags or row in quotes
    ]
    return sorted(reports, key=lambda report: report.date or date.min, reverse=True)


def _featured(records: dict[int, Record], scores: dict[int, ScoredReview], reply: RankReply) -> list[Excerpt]:
    """The most helpful favourable reviews. Those that also make a complaint come after the rest."""
    complaining = {int(each.id) for found in reply.findings if found.polarity == "negative" for each in found.mentions}
    rows = [row for row in map(int, reply.order) if _may_feature(records[row], scores[row])]
    return [_whole(row, records[row]) for row in sorted(rows, key=complaining.__contains__)[:_FEATURED]]


def _may_feature(record: Record, review: ScoredReview) -> bool:
    """Every flag is a reason not to: a free product, a chatbot's wording, a copy, a hazard, no details and so on."""
    if review.flags or "other-product" in review.reason_codes:
        return False
    if record.rating is None:
        return review.polarity == "positive"
    return record.rating >= _FAVOURABLE_FROM and review.polarity != "negative"


def _average_stars(records: Collection[Record]) -> float | None:
    ratings = [record.rating for record in records if record.rating is not None]
    return fmean(ratings) if ratings else None


def _excerpt(row: int, record: Record) -> Excerpt:
    return Excerpt(row, record.rating, None if record.day is None else as_date(record.day))


def _whole(row: int, record: Record) -> Excerpt:
    return _excerpt(row, record)._replace(title=record.title or "", text=record.text)
