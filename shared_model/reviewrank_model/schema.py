"""What goes into a ranking and what comes out, in-process and as JSON alike."""

from typing import Literal

from msgspec import Struct

Polarity = Literal["positive", "negative", "neutral"]
Category = Literal["informative", "average", "poor"]


class Product(Struct):
    title: str | None = None
    breadcrumbs: list[str] | None = None


class Review(Struct, gc=False):
    id: str
    text: str
    title: str | None = None
    rating: float | None = None  # From 1 to 5. It helps to tell a complaint from praise, and moves no score.


class RankRequest(Struct):
    reviews: list[Review]
    product: Product | None = None
    dictionary: str | None = None
    query: str | None = None  # A question, which orders the reviews by their relevance to it.


class CoveredFeature(Struct, gc=False):
    name: str
    polarity: Polarity
    terms: list[str]  # As the review spells them, each once. There are none if the feature is implied.
    quote: str  # The clause behind the polarity, as the review has it.


class ScoredReview(Struct, gc=False):
    """The scores, category and polarity are None if the language is not supported, and gain if it is not English."""

    id: str
    language: str  # ISO 639-1
    helpfulness: float | None = None
    gain: float | None = None
    helpful: bool | None = None
    information: float | None = None
    category: Category | None = None
    polarity: Polarity | None = None
    features: list[CoveredFeature] = []
    reasons: list[str] = []
    reason_codes: list[str] = []  # One for each of `reasons`, for a client that words them itself.
    flags: list[str] = []
    relevance: float | None = None  # From 0 to 1, if there is a query.
    answer: str | None = None  # The clause that speaks to the query.


class FeatureSummary(Struct):
    name: str
    reviews: int
    positive: int
    negative: int


class Quote(Struct, gc=False):
    id: str  # The review's.
    quote: str


class Finding(Struct):
    polarity: Polarity
    safety: bool
    mentions: list[Quote]  # One per review at most. The first is the headline.


class RankReply(Struct):
    model: str
    dictionary: str
    order: list[str]
    reviews: list[ScoredReview]
    features: list[FeatureSummary]
    findings: list[Finding]  # Hazards, other complaints, then praise, each with the most important first.
