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
    rating: float | None = None  # Accepted, and never an input to a score.


class RankRequest(Struct):
    reviews: list[Review]
    product: Product | None = None
    dictionary: str | None = None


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
    flags: list[str] = []


class FeatureSummary(Struct):
    name: str
    reviews: int
    positive: int
    negative: int


class RankReply(Struct):
    model: str
    dictionary: str
    order: list[str]
    reviews: list[ScoredReview]
    features: list[FeatureSummary]
