"""The whole evaluation, from reviews to the sections of its result."""

from collections.abc import Callable, Sequence

import numpy as np

from ..errors import ReviewRankError
from ..reading.record import Record
from ..storage.model_file import Model
from ..training.data.identity import fingerprint
from ..training.metrics.page_scores import SCORES
from ..training.metrics.pair_accuracy import MIN_PRODUCTS
from ..training.metrics.products import FOLDS, pick, places_by_product
from ..training.streaming.stream import Progress, no_progress
from . import paper_section, ranking_section
from .compare_rankings import compare, is_measurable
from .critical import LEAST_RATED
from .held_out import score_held_out
from .paper import run_experiment
from .section import Section
from .shortfall import TooLittleData
from .tfidf import cross_validated_tfidf, tfidf_scores


def evaluate(
    model: Model,
    records: Sequence[Record],
    baseline_data: Sequence[Record],
    draws: int,
    progress: Progress = no_progress,
) -> list[Section]:
    """A part that the data cannot support says so. That is an error only when it is true of both."""
    parts: dict[str, Callable[[], Section]] = {
        ranking_section.TITLE: lambda: _ranking(model, records, baseline_data, progress),
        paper_section.TITLE: lambda: _paper(records, draws, progress),
    }
    sections = []
    for title, measure in parts.items():
        try:
            sections.append(measure())
        except TooLittleData as shortfall:
            sections.append(Section(title, f"Not measured. {shortfall}"))
    if not any(section.tables for section in sections):
        needs = "\n".join(f"{section.title}: {section.summary}" for section in sections)
        raise ReviewRankError(f"There is too little to measure in these reviews ({len(records):,}).\n{needs}")
    return sections


def _paper(records: Sequence[Record], draws: int, progress: Progress) -> Section:
    progress("Running the paper's experiment", None)
    return paper_section.paper_section(run_experiment(records, draws))


def _ranking(model: Model, given: Sequence[Record], baseline_data: Sequence[Record], progress: Progress) -> Section:
    _require_measurable(given, "reviews")
    scored = score_held_out(model, given, progress)
    english = np.flatnonzero(~np.isnan(scored.scores).any(axis=1))  # Gain is compared too, and is for English.
    records = pick(scored.records, english)
    _require_measurable(records, "English reviews")
    rankings = dict(zip(SCORES, scored.scores[english].T, strict=True))
    rankings["Length"] = np.array([len(record.text.split()) for record in records], np.float64)

    progress("Fitting the TF-IDF regression", None)
    if baseline_data:
        tfidf = tfidf_scores(_apart_from(records, baseline_data), records)
        baseline = "learned from the other products of the baseline data"
    else:
        tfidf = cross_validated_tfidf(records)
        baseline = f"is cross-validated on these products in {FOLDS} folds, so it may have had less to learn from"
    if tfidf is None:
        baseline = "is left out: it had too few voted reviews to learn from"
    else:
        rankings["TF-IDF regression"] = tfidf

    foreign = len(scored.records) - len(records)
    sentences = [
        f"{len(records):,} reviews of {len(places_by_product(records)):,} products.",
        f"Left out as not English: {foreign:,}." if foreign else "",
        scored.account,
        f"The TF-IDF regression {baseline}.",
    ]
    summary = " ".join(filter(None, sentences))
    return ranking_section.ranking_section(compare(rankings, records), summary, scored.warning)


def _require_measurable(records: Sequence[Record], kind: str) -> None:
    if not is_measurable(records):
        raise TooLittleData(
            f"It needs {MIN_PRODUCTS} products with {kind} that differ in votes, or with {LEAST_RATED} rated ones of "
            f"which some have 1 or 2 stars. Products here: {len(places_by_product(records)):,}. If a column was "
            "not recognised, name it, as in --column product_id=SKU."
        )


def _apart_from(measured: Sequence[Record], others: Sequence[Record]) -> list[Record]:
    products, reviews = {record.product_id for record in measured}, set(map(fingerprint, measured))
    return [record for record in others if record.product_id not in products and fingerprint(record) not in reviews]
