"""The steps of a report: read every row, analyse each product, then write the files."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.reading import FileRow, ReviewFiles

from ..engine import load_engine
from ..plain_text import warn
from .destination import FINDINGS, PAGE, REVIEWS, WORKBOOK, Destination
from .page import write_page
from .results import Results
from .scoring import pack, score_here, score_on_cluster
from .shared_complaints import find_shared_complaints
from .spool import Progress, Spool, as_one_product, temporary_database
from .spreadsheets import LONGEST_CELL, Table, write_csv, write_workbook
from .summary import summarise
from .tables import finding_rows, review_rows
from .timeline import Span, last_possible_day

_FIRST_ROW = 2  # Rows are known by their numbers in a spreadsheet, where the header is row 1.
_MOST_COLUMNS = 16_300  # Excel holds 16,384, and some are ours.


@dataclass(frozen=True)
class Options:
    product: str | None
    dictionary: str | None
    polarity: str
    scheduler: str | None


def build_report(files: ReviewFiles, destination: Destination, options: Options, progress: Progress) -> Counter[str]:
    """Returns the totals."""
    engine = load_engine(options.polarity)
    packed = pack(engine, options.polarity) if options.scheduler else b""
    if options.dictionary:
        engine.library.get(options.dictionary)  # A wrong name is told before the files are read.
    with temporary_database() as database:
        spool, results = Spool(database), Results(database)

        def count(of_this_product: int = 0) -> None:
            done = results.totals["reviews"] + of_this_product
            doing = f"Analysing: {done:,} of {spool.reviews:,} reviews, {results.totals['products']:,} products done"
            progress(doing, done / spool.reviews)

        with ExitStack() as cluster:
            if options.scheduler:
                from reviewrank_model.training.streaming.cluster import cluster_workers  # Dask is an optional extra.

                workers = cluster.enter_context(cluster_workers(options.scheduler))
                scored = score_on_cluster(spool.products(), options.dictionary, packed, workers)
            else:
                scored = score_here(spool.products(), options.dictionary, engine.analyser, count)
            span = _read(files, options.product, spool, progress)
            count()
            for place, (product, reply) in enumerate(scored, 1):
                results.add(product, reply, summarise(place, product, reply, span))
                count()

        progress("Comparing the products", None)
        shared = find_shared_complaints(results.products(), engine.analyser) if results.totals["products"] > 1 else []
        with destination.drafting() as folder:
            progress(f"Writing {PAGE}", None)
            write_page(folder / PAGE, results, shared, span, files.tally, engine.model.name)
            _write_tables(folder, spool, results, files.tally.read, progress)
        return results.totals


def _read(files: ReviewFiles, product: str | None, spool: Spool, progress: Progress) -> Span | None:
    rows = _without_empty_ends(files.rows())
    spool.fill(as_one_product(rows, product) if product else rows, progress, _FIRST_ROW)
    if not spool.reviews:
        raise ReviewRankError("No row holds a review.")
    if len(spool.columns) > _MOST_COLUMNS:
        raise ReviewRankError(f"The files have {len(spool.columns):,} columns, which is more than a spreadsheet holds.")
    days = spool.first_and_last_day(last_possible_day())
    return Span(*days) if days else None


def _without_empty_ends(rows: Iterable[FileRow]) -> Iterator[FileRow]:
    """An empty row among others keeps its place, so that the rows keep their numbers. A sheet may end in a million."""
    empty, waiting = None, 0
    for row in rows:
        if empty and empty.file != row.file:
            empty, waiting = None, 0
        if not row.cells:
            empty, waiting = row, waiting + 1
            continue
        if empty:
            yield from [empty] * waiting
            empty, waiting = None, 0
        yield row


def _write_tables(folder: Path, spool: Spool, results: Results, rows: int, progress: Progress) -> None:
    def reviews(name: str) -> Iterator[Sequence[object]]:
        for done, row in enumerate(review_rows(spool, results)):
            if done and done % 1000 == 0:
                progress(f"Writing {name}: {done:,} rows", done / rows)
            yield row

    if cut := write_csv(folder / REVIEWS, reviews(REVIEWS)):
        warn(f"Excel holds {LONGEST_CELL:,} characters in a cell. Longer cells were cut in the tables: {cut:,}.")
    write_csv(folder / FINDINGS, finding_rows(results))
    tables: dict[str, Table] = {"Reviews": reviews(WORKBOOK), "Findings": finding_rows(results)}
    write_workbook(folder / WORKBOOK, tables)
