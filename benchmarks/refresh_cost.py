"""Measures refreshing: its speed beside pandas and scikit-learn, and how its time and memory grow with the rows."""

# mypy: disable-error-code="import-untyped"

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import click
import msgspec
import numpy as np
import pandas as pd
import psutil
from nltk.stem import PorterStemmer
from RAKE import SmartStopList
from sklearn.feature_extraction.text import CountVectorizer

from reviewrank_model.arrays import Floats
from reviewrank_model.reading import ReviewFiles, read_records
from reviewrank_model.reading.record import Record
from reviewrank_model.training.data.term_counts import SHARE_UNIT, TermCounts
from reviewrank_model.training.data.votes import HELPFUL_ABOVE, MIN_VOTES, is_voted
from reviewrank_model.training.fitting.fit_gain import term_gains
from reviewrank_model.training.streaming.backends import open_workers
from reviewrank_model.training.streaming.review_index import open_review_index
from reviewrank_model.training.streaming.stream import count_files

_ROUNDS = 3


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float  # Of every process.


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("data", nargs=-1, required=True)
@click.option("--rows", default=300_000, show_default=True)
def speed(data: tuple[str, ...], rows: int) -> None:
    """From file to gain table, the best of three rounds."""
    records, _ = read_records(data)
    mixes = {"as given": records, "all voted": list(filter(is_voted, records))}
    click.echo("| Dump | pandas + CountVectorizer | ReviewRank | Ratio | Ratio of processor time |\n|" + "---|" * 5)
    with tempfile.TemporaryDirectory() as folder:
        for mix, suffix, count in (
            ("as given", "csv", rows),
            ("as given", "jsonl", rows),
            ("all voted", "csv", rows // 3),
        ):
            path = write_dump(Path(folder, f"dump.{suffix}"), mixes[mix], count)
            rounds = [[_cost(partial(way, path)) for way in (baseline_gains, streamed_gains)] for _ in range(_ROUNDS)]
            theirs, ours = (Cost(*best) for best in np.min(rounds, axis=0))
            click.echo(
                f"| {count:,} rows of {suffix}, {mix} | {theirs.seconds:.1f} s | {ours.seconds:.1f} s "
                f"| {theirs.seconds / ours.seconds:.2f} | {theirs.processor_seconds / ours.processor_seconds:.2f} |"
            )


@main.command()
@click.argument("data", nargs=-1, required=True)
@click.option("--rows", default=2_000_000, show_default=True)
@click.option("--check", is_flag=True, help="Measure the streaming alone, without the fitting.")
def scale(data: tuple[str, ...], rows: int, check: bool) -> None:
    """The whole command, on a tenth of the rows and on all."""
    records, _ = read_records(data)
    click.echo("| Rows | Time | Processor time | Peak memory of all its processes |\n|" + "---|" * 4)
    with tempfile.TemporaryDirectory() as folder:
        for count in (rows // 10, rows):
            path = write_dump(Path(folder, "dump.jsonl"), records, count)
            options = ["--check"] if check else ["--out", str(Path(folder, f"model-{count}"))]
            peaks: list[int] = []
            cost = _cost(partial(_watch, [sys.executable, "-m", "reviewrank", "refresh", str(path), *options], peaks))
            click.echo(
                f"| {count:,} | {cost.seconds:.0f} s | {cost.processor_seconds:.0f} s | {max(peaks) / 1e6:,.0f} MB |"
            )


def write_dump(path: Path, records: Sequence[Record], count: int) -> Path:
    rows = _fresh_rows(records, count)
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            first = next(rows)
            table = csv.DictWriter(file, first)
            table.writeheader()
            table.writerow(first)
            table.writerows(rows)
        else:
            file.writelines(msgspec.json.encode(row).decode() + "\n" for row in rows)
    return path


def _fresh_rows(records: Sequence[Record], count: int) -> Iterator[dict[str, Any]]:
    """Each round through the records has new products and texts, and made-up words make the vocabulary grow."""
    chance = random.Random(0)
    for number in range(count):
        turn, place = divmod(number, len(records))
        record = records[place]
        word = "".join(chance.choices("bcdfghlmnoprstu", k=7)) if chance.random() < 0.1 else ""
        yield {
            "product_id": f"{record.product_id}-{turn}",
            "product_title": record.product_title,
            "rating": record.rating,
            "title": record.title,
            "text": f"{record.text} {word} {number}",
            "timestamp": record.day and record.day * 86400,
            "helpful_votes": record.helpful_votes,
            "total_votes": record.total_votes,
        }


def baseline_gains(path: Path) -> Floats:
    """It stems only the voted reviews, and does not look for duplicates."""
    table = pd.read_csv(path, low_memory=False) if path.suffix == ".csv" else pd.read_json(path, lines=True)
    voted = table[(table.total_votes >= MIN_VOTES) & table.helpful_votes.notna()]
    stem, stop_words = cache(PorterStemmer().stem), frozenset(SmartStopList())
    split = CountVectorizer().build_analyzer()
    counter = CountVectorizer(analyzer=lambda text: [stem(w) for w in split(text) if w not in stop_words], binary=True)
    present = counter.fit_transform(voted.title.fillna("") + "\n" + voted.text).T
    shares = (voted.helpful_votes / voted.total_votes).to_numpy()
    classes = np.stack([shares <= HELPFUL_ABOVE, shares > HELPFUL_ABOVE], axis=1).astype(np.int64)
    summed_shares = present @ (classes * np.rint(shares * SHARE_UNIT).astype(np.int64)[:, None])
    return term_gains(
        TermCounts(list(counter.get_feature_names_out()), present @ classes, summed_shares, classes.sum(0))
    )


def streamed_gains(path: Path) -> Floats:
    """New worker processes each time, so that no stem is remembered."""
    with open_workers() as workers, open_review_index() as index:
        training, held_out = count_files(ReviewFiles([path]), workers, index)
    return term_gains(training + held_out)


def _cost(work: Callable[[], object]) -> Cost:
    start, processor_start = time.perf_counter(), sum(os.times()[:4])
    work()
    return Cost(time.perf_counter() - start, sum(os.times()[:4]) - processor_start)


def _watch(command: list[str], peaks: list[int]) -> None:
    """Resident memory, so what the processes share counts once for each."""
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peaks.append(sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
            time.sleep(0.05)
    if process.returncode:
        raise click.ClickException("The refresh failed.")


if __name__ == "__main__":
    main()
