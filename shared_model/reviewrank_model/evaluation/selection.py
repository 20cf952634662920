"""Chooses the reviews to measure on."""

from collections import Counter
from collections.abc import Collection, Sequence

from ..errors import ReviewRankError
from ..reading.record import Record
from ..training.data.identity import fingerprint

_CATEGORIES_NAMED = 30


def select(records: Sequence[Record], categories: Collection[str] = ()) -> list[Record]:
    """Each review that has a text, once, so that no copy is both learned from and tested on.

    They come in the order of their hashes. Files are often in the shop's order of helpfulness, which would otherwise
    settle ties.
    """
    if categories:
        records = _in_categories(records, categories)
    most_voted_last = sorted(records, key=lambda r: (r.total_votes or r.helpful_votes or 0, r.product_id or ""))
    distinct = {fingerprint(record): record for record in most_voted_last if record.text.strip()}
    return [distinct[key] for key in sorted(distinct)]


def _in_categories(records: Sequence[Record], categories: Collection[str]) -> list[Record]:
    present = Counter(record.category.casefold() for record in records if record.category)
    for category in categories:
        if not present:
            raise ReviewRankError("These reviews name no category. Give its column with --column category=NAME.")
        if category.casefold() not in present:
            commonest = ", ".join(name for name, _ in present.most_common(_CATEGORIES_NAMED))
            raise ReviewRankError(f"No review is in the category {category!r}. The commonest are: {commonest}.")
    wanted = {category.casefold() for category in categories}
    return [record for record in records if (record.category or "").casefold() in wanted]
