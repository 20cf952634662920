"""Keeps the rows of review files on disk, and gives them back in their order or product by product."""

import pickle
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from reviewrank_model import schema
from reviewrank_model.errors import ReviewRankError
from reviewrank_model.reading import FileRow, Tally
from reviewrank_model.reading.record import Record

Progress = Callable[[str, float | None], None]

_ROWS_BETWEEN_REPORTS = 1000


class Product(NamedTuple):
    id: str
    title: str | None
    category: str | None
    records: dict[int, Record]  # By the number that the spool gave their rows.

    @property
    def name(self) -> str:
        return self.title or self.id

    def request(self, reviews: list[schema.Review], dictionary: str | None) -> schema.RankRequest:
        breadcrumbs = [self.category.replace("_", " ")] if self.category else None
        return schema.RankRequest(reviews, schema.Product(self.title, breadcrumbs), dictionary)


class Spool:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.columns: dict[str, None] = {}  # Those of all the files, in the order in which they appear.
        self.reviews = 0
        database.execute("CREATE TABLE rows (number INTEGER PRIMARY KEY, row BLOB)")
        database.execute(
            "CREATE TABLE reviews (number INTEGER PRIMARY KEY, product TEXT, title TEXT, day INTEGER, record BLOB)"
        )

    def fill(self, rows: Iterable[FileRow], progress: Progress, first_number: int = 1) -> None:
        for number, row in enumerate(rows, first_number):
            self.columns.update(dict.fromkeys(row.cells))
            kept = str(row.file), row.cells, row.skipped
            self._database.execute("INSERT INTO rows VALUES (?, ?)", (number, pickle.dumps(kept)))
            if record := row.record:
                self.reviews += 1
                values = _storable(record.product_id), _storable(record.product_title), record.day, pickle.dumps(record)
                self._database.execute("INSERT INTO reviews VALUES (?, ?, ?, ?, ?)", (number, *values))
            if (done := number - first_number + 1) % _ROWS_BETWEEN_REPORTS == 0:
                progress(f"Reading: {done:,} rows", row.share)
        self._database.execute("CREATE INDEX by_product ON reviews (product)")
        self._join_titles_to_ids()

    def rows(self) -> Iterator[tuple[int, str, dict[str, object], str | None]]:
        """Each row's number, file and cells, and why it is no review if it is none."""
        for number, row in self._database.execute("SELECT number, row FROM rows ORDER BY number"):
            yield number, *pickle.loads(row)

    def products(self) -> Iterator[Product]:
        """In the order of their first rows. Only one is in memory at a time."""
        for (product,) in self._database.execute("SELECT product FROM reviews GROUP BY product ORDER BY min(number)"):
            found = self._database.execute("SELECT number, record FROM reviews WHERE product = ? ORDER BY 1", [product])
            records: dict[int, Record] = {number: pickle.loads(record) for number, record in found}
            title = _commonest(record.product_title for record in records.values())
            yield Product(product, title, _commonest(record.category for record in records.values()), records)

    def first_and_last_day(self, up_to: int) -> tuple[int, int] | None:
        first, last = self._database.execute(
            "SELECT min(day), max(day) FROM reviews WHERE day <= ?", [up_to]
        ).fetchone()
        return None if first is None else (first, last)

    def _join_titles_to_ids(self) -> None:
        """A row with a title and no id belongs to the product with that title, if there is only one."""
        titles = (
            "SELECT min(product), title FROM reviews WHERE product != title "
            "GROUP BY title HAVING count(DISTINCT product) = 1"
        )
        for pair in self._database.execute(titles):
            self._database.execute("UPDATE reviews SET product = ? WHERE product = ? AND product = title", pair)


@contextmanager
def temporary_database() -> Iterator[sqlite3.Connection]:
    """SQLite keeps a database without a name on disk, with a small cache, and even a killed run leaves no file."""
    try:
        with closing(sqlite3.connect("")) as database:
            yield database
    except sqlite3.OperationalError as error:
        raise ReviewRankError(
            f"Cannot keep the reviews in the temporary folder: {error}. "
            "Free some space, or set TMPDIR to a folder on a larger disk."
        ) from error


def as_one_product(rows: Iterable[FileRow], title: str) -> Iterator[FileRow]:
    for row in rows:
        if row.record:
            row.record.product_id = row.record.product_title = title
        yield row


def joining_unnamed(rows: Iterable[FileRow], tally: Tally) -> Iterator[FileRow]:
    """The reader takes each file without a product column for a product. This makes one product of them all."""
    unnamed = {
        path for path, file in tally.files.items() if not any(map(file.columns.get, ("product_id", "product_title")))
    }
    name = None
    for row in rows:
        if row.record and row.file in unnamed and not row.record.product_title:
            row.record.product_id = name = name or row.record.product_id
        yield row


def _storable(text: str | None) -> str | None:
    """SQLite refuses half a surrogate pair."""
    return text and text.encode(errors="replace").decode()


def _commonest(labels: Iterable[str | None]) -> str | None:
    return next((label for label, _ in Counter(filter(None, labels)).most_common(1)), None)
