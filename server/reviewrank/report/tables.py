"""The rows of the reviews table and of the findings table, each starting with its header."""

from collections.abc import Collection, Iterator

from .results import Results, RowResult
from .spool import Spool
from .summary import Kind
from .timeline import Share

_SCORES = ("helpfulness", "category", "language")
_MORE_SCORES = ("polarity", "information", "gain", "helpful")
_KINDS: dict[str, Kind] = {"complaints": "complaint", "praise": "praise", "hazards": "safety"}
_ADDED = (
    *_SCORES,
    "dictionary",
    "flags",
    "product",
    "rank",
    *_MORE_SCORES,
    "reasons",
    "features",
    *_KINDS,
    "note",
    "file",
)
_SIGNS = {"positive": " (+)", "negative": " (-)", "neutral": ""}


def review_rows(spool: Spool, results: Results) -> Iterator[list[object]]:
    yield [*spool.columns, *(_unused(name, spool.columns) for name in _ADDED)]
    for number, file, cells, skipped in spool.rows():
        result = results.of_row(number)
        added = {"file": file, **(_added(result) if result else {"note": f"Skipped: {skipped}"})}
        yield [*map(cells.get, spool.columns), *map(added.get, _ADDED)]


def finding_rows(results: Results) -> Iterator[list[object]]:
    yield [
        *("product", "product_id", "kind", "finding", "reviews", "percent", "average_stars"),
        *("trend", "recent_percent", "earlier_percent", "first_date", "last_date", "row", "quote_2", "quote_3"),
    ]
    for product in results.products():
        for finding in product.findings:
            change, others = finding.change, [*(each.quote for each in finding.quotes[1:]), None, None]
            yield [
                *(product.name, product.id, finding.kind, finding.headline, finding.share.part),
                *(_percent(finding.share), finding.average and round(finding.average, 2)),
                *(change.trend, _percent(change.recent), _percent(change.earlier), *(finding.dates or (None, None))),
                *(finding.quotes[0].row, *others[:2]),
            ]


def _added(result: RowResult) -> dict[str, object]:
    cells: dict[str, object] = {"product": result.product, "dictionary": result.dictionary}
    if not (review := result.review):
        return cells | {"note": "No text"}
    return {
        **cells,
        **{name: getattr(review, name) for name in (*_SCORES, *_MORE_SCORES)},
        **{name: " | ".join(result.headlines.get(kind, [])) for name, kind in _KINDS.items()},
        "flags": ", ".join(review.flags),
        "rank": None if review.helpfulness is None else result.rank,
        "reasons": " | ".join(review.reasons),
        "features": ", ".join(feature.name + _SIGNS[feature.polarity] for feature in review.features),
    }


def _unused(name: str, columns: Collection[str]) -> str:
    """The input keeps its names. Excel's tables and SQL take no notice of case."""
    taken = {column.strip().casefold() for column in columns}
    while name in taken:
        name = f"reviewrank_{name}"
    return name


def _percent(share: Share) -> float | None:
    return round(100 * share.fraction, 1) if share.whole else None
