"""Keeps the analysis on disk until every product is done and they can be put in order."""

import pickle
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from reviewrank_model.schema import RankReply, ScoredReview

from .spool import Product
from .summary import Kind, ProductSummary, kind_of


class RowResult(NamedTuple):
    product: str
    dictionary: str
    review: ScoredReview | None  # None for a row without text.
    rank: int | None  # Within the product, from 1.
    headlines: dict[Kind, list[str]]  # Of the findings that count it.


class Results:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.totals: Counter[str] = Counter()
        database.execute("CREATE TABLE results (row INTEGER PRIMARY KEY, result BLOB)")
        database.execute("CREATE TABLE products (place INTEGER PRIMARY KEY, attention, reviews, safety, summary BLOB)")
        database.execute("CREATE INDEX by_attention ON products (attention DESC, reviews DESC)")

    def add(self, product: Product, reply: RankReply, summary: ProductSummary) -> None:
        reviews = {int(review.id): review for review in reply.reviews}
        ranks = {int(review): rank for rank, review in enumerate(reply.order, 1)}
        headlines: defaultdict[int, dict[Kind, list[str]]] = defaultdict(dict)
        for finding in reply.findings:
            for mention in finding.mentions:
                headlines[int(mention.id)].setdefault(kind_of(finding), []).append(finding.mentions[0].quote)
        for row in product.records:
            result = RowResult(product.name, reply.dictionary, reviews.get(row), ranks.get(row), headlines[row])
            self._database.execute("INSERT INTO results VALUES (?, ?)", (row, pickle.dumps(result)))
        values = summary.place, summary.attention.score, summary.reviews, len(summary.safety), pickle.dumps(summary)
        self._database.execute("INSERT INTO products VALUES (?, ?, ?, ?, ?)", values)
        self.totals.update(
            products=1,
            reviews=summary.reviews,
            scored=summary.scored,
            rated=sum(summary.stars),
            judged=summary.critical.whole,
            critical=summary.critical.part,
            safety=len(summary.safety),
            findings=len(summary.findings),
        )

    def of_row(self, row: int) -> RowResult | None:
        found = self._database.execute("SELECT result FROM results WHERE row = ?", [row]).fetchone()
        return pickle.loads(found[0]) if found else None

    def products(self, least_safety_reports: int = 0) -> Iterator[ProductSummary]:
        """Those that most need attention first."""
        query = "SELECT summary FROM products WHERE safety >= ? ORDER BY attention DESC, reviews DESC, place"
        return (pickle.loads(summary) for (summary,) in self._database.execute(query, [least_safety_reports]))
