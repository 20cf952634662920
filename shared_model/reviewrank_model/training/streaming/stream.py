"""From files of any size to a corpus. Memory follows the vocabulary and the sample, not the files.

The files are read twice: first to enter every review in the index, then to fetch those that it chose for the sample.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import msgspec

from ...reading import Batch, ReviewFiles
from ...reading.record import Record
from ..data.corpus import Corpus
from ..data.identity import is_held_out
from ..data.term_counts import TermCounts, count_terms
from .backends import open_workers
from .index_entries import make_entries, unpack_record
from .review_index import SAMPLE_REVIEWS, ReviewIndex, open_review_index
from .workers import Workers

Progress = Callable[[str, float | None], None]  # What is being done, and the share of it that is done, if known.


def no_progress(doing: str, share: float | None) -> None:
    """A progress callback that reports nothing."""


@dataclass(frozen=True)
class Split:
    """A corpus in two parts that share no product and no review."""

    training: Corpus
    held_out: Corpus

    def whole(self) -> Corpus:
        first, second = self.training, self.held_out
        sources = Counter(first.sources) + Counter(second.sources)
        return Corpus(first.counts + second.counts, first.sample + second.sample, dict(sorted(sources.items())))


def stream_corpus(files: ReviewFiles, progress: Progress = no_progress) -> Corpus:
    with open_workers() as workers:
        return stream_split(files, workers, progress).whole()


def stream_split(
    files: ReviewFiles, workers: Workers, progress: Progress = no_progress, sample_size: int = SAMPLE_REVIEWS
) -> Split:
    """Adds every row to `files.tally`."""
    with open_review_index() as index:
        counts = count_files(files, workers, index, progress)
        sources = [dict(sorted(index.sources(held_out).items())) for held_out in (False, True)]
        progress("Choosing the sample", None)
        chosen = index.sample(sample_size)
    samples: tuple[list[Record], list[Record]] = [], []
    for record in _fetch(files, workers, chosen, progress):
        samples[is_held_out(record.product_id)].append(record)
    return Split(*map(Corpus, counts, samples, sources))


def count_files(
    files: ReviewFiles, workers: Workers, index: ReviewIndex, progress: Progress = no_progress
) -> list[TermCounts]:
    """Fills the index, and counts the terms of the training products and of the held-out ones."""
    tallies, rows = list(files.tally.files.values()), 0
    tasks = (((batch.file, batch.share), batch) for batch in files.batches())
    for number, ((file, share), entries) in enumerate(workers.map(make_entries, tasks)):
        index.add(file, number, entries)
        tallies[file].extend(entries.tally)
        rows += entries.tally.read
        progress(f"Reading: {rows:,} rows", share)
    progress("Finding duplicates", None)
    for file, copies in index.drop_duplicates().items():
        tallies[file].skip("a copy of another review", copies)
    progress("Counting terms", None)
    chunks = ((held_out, chunk) for held_out in (False, True) for chunk in index.voted_chunks(held_out))
    sums: tuple[list[TermCounts], list[TermCounts]] = [], []
    for held_out, counts in workers.map(_count_chunk, chunks):
        _add(sums[held_out], counts)
    return [sum(reversed(parts), TermCounts()) for parts in sums]


def _count_chunk(chunk: list[bytes]) -> TermCounts:
    return count_terms(list(map(unpack_record, chunk)))


def _add(sums: list[TermCounts], counts: TermCounts) -> None:
    """Merges only sums of similar size, because each addition costs as much as the larger vocabulary."""
    while sums and sums[-1].reviews.sum() < 2 * counts.reviews.sum():
        counts += sums.pop()
    sums.append(counts)


def _fetch(files: ReviewFiles, workers: Workers, chosen: list[tuple[int, int]], progress: Progress) -> list[Record]:
    places: defaultdict[int, list[int]] = defaultdict(list)
    for number, place in chosen:
        places[number].append(place)

    def tasks() -> Iterator[tuple[int, tuple[Batch, list[int]]]]:
        for number, batch in enumerate(files.batches()):
            progress("Fetching the sample", batch.share)
            if number in places:
                yield number, (batch, places[number])

    fetched = {}
    for number, packed in workers.map(_pick, tasks()):
        fetched[number] = map(_intern_names, msgspec.msgpack.decode(packed, type=list[Record]))
    return [next(fetched[number]) for number, _ in chosen]


def _intern_names(record: Record) -> Record:
    """Keeping one copy of each name, rather than one per review, saves much of the sample's memory."""
    for field in ("product_id", "product_title", "category", "source"):
        if name := getattr(record, field):
            setattr(record, field, sys.intern(name))
    return record


def _pick(task: tuple[Batch, list[int]]) -> bytes:
    batch, places = task
    return msgspec.msgpack.encode(batch.pick(places))
