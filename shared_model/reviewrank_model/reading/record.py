"""One review as a file gives it: what the readers produce and what training consumes."""

from msgspec import Struct


class Record(Struct, gc=False, array_like=True):
    text: str
    title: str | None = None
    rating: float | None = None  # 1 to 5 stars
    product_id: str | None = None
    product_title: str | None = None
    category: str | None = None
    source: str | None = None  # The data set that it came from, for the model's card.
    day: int | None = None  # When it was written, in days since 1970-01-01.
    helpful_votes: int | None = None  # None means unknown, and 0 that nobody voted.
    total_votes: int | None = None  # None where the shop shows only up-votes.
