"""From files to a corpus: exact counts, each review once, and a sample that depends on the data alone."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from reviewrank_model.reading import ReviewFiles, files
from reviewrank_model.reading.record import Record
from reviewrank_model.training.data.term_counts import count_terms
from reviewrank_model.training.streaming import review_index
from reviewrank_model.training.streaming.backends import local_workers
from reviewrank_model.training.streaming.stream import stream_split
from tests.support.voted_reviews import made_up_reviews, write_reviews

REVIEWS = made_up_reviews(products=30, each=10)


@pytest.fixture(scope="module")
def workers():
    with local_workers(2) as pool:
        yield pool


@pytest.fixture
def stream(workers, tmp_path_factory):
    def stream(*parts, sample_size=1000, workers=workers):
        folder = tmp_path_factory.mktemp("dump")
        found = ReviewFiles([write_reviews(folder / f"{n}.jsonl", part) for n, part in enumerate(parts)])
        return stream_split(found, workers, sample_size=sample_size), found.tally

    return stream


def plain(counts):
    return {name: list(map(str, value)) for name, value in vars(counts).items()}


def test_terms_are_counted_over_every_review_however_small_the_sample(stream, monkeypatch):
    monkeypatch.setattr(review_index, "_CHUNK_BYTES", 5000)
    corpus = stream(REVIEWS, sample_size=20)[0].whole()
    assert plain(corpus.counts) == plain(count_terms(REVIEWS))
    assert (len(corpus.sample), corpus.sources) == (20, {"made-up": 300})


def test_the_corpus_does_not_depend_on_order_files_blocks_or_workers(stream, monkeypatch):
    copies = [replace(r, product_id=f"{r.product_id} in blue", total_votes=12) for r in REVIEWS[::3]]
    retitled = [replace(r, title="Edited") for r in REVIEWS[::7]]
    rows = REVIEWS + copies + retitled
    first, _ = stream(rows, sample_size=95)
    random.Random(0).shuffle(rows)
    monkeypatch.setattr(files, "BLOCK_SIZE", 3000)
    with local_workers(1) as alone:
        second, _ = stream(rows[:7], rows[7:200], rows[200:], sample_size=95, workers=alone)
    for one, other in ((first.training, second.training), (first.held_out, second.held_out)):
        assert (plain(one.counts), one.sample, one.sources) == (plain(other.counts), other.sample, other.sources)


def test_copies_under_other_variants_count_once_and_stay_on_one_side(stream):
    sizes = [[replace(r, product_id=f"{r.product_id} {size}", text=r.text.upper()) for r in REVIEWS] for size in "SL"]
    split, tally = stream(REVIEWS, *sizes)
    assert (tally.read, tally.used) == (900, 300)
    assert plain(split.whole().counts) == plain(count_terms(REVIEWS))
    assert set(Counter(r.product_id for r in split.whole().sample).values()) == {10}
    assert split.held_out.sample
    assert not {r.text.lower() for r in split.training.sample} & {r.text.lower() for r in split.held_out.sample}
    assert plain(split.training.counts) == plain(count_terms(split.training.sample))


def test_the_copy_with_votes_is_the_one_kept(stream):
    bare = [replace(r, product_id="crawled", helpful_votes=None, total_votes=None) for r in REVIEWS]
    assert stream(bare, REVIEWS)[0].whole().counts.reviews.sum() == len(REVIEWS)


def test_different_people_may_write_the_same_short_review(stream):
    great = [Record("Great", rating=stars, product_id=name) for name, stars in (("A", 5), ("B", 5), ("A", 4))]
    _, tally = stream([*great, great[0], Record("")])
    [file] = tally.files.values()
    assert {reason: problem.rows for reason, problem in file.skipped.items()} == {
        "a copy of another review": 1,
        "no text": 1,
    }


def test_the_sample_takes_whole_products_and_first_those_with_votes(stream):
    unvoted = [replace(r, helpful_votes=0, total_votes=0) for r in made_up_reviews(products=30, each=10, seed=1)]
    sample = stream(unvoted, REVIEWS, sample_size=100)[0].whole().sample
    assert set(Counter(record.product_id for record in sample).values()) == {10}
    assert all(record in REVIEWS for record in sample)


def test_a_bestseller_does_not_fill_the_sample(stream):
    bestseller = made_up_reviews(products=1, each=4000, seed=2)
    sample = stream(bestseller, REVIEWS, sample_size=1500)[0].whole().sample
    assert Counter(record.product_id == bestseller[0].product_id for record in sample) == {True: 1200, False: 300}


def test_long_reviews_make_a_smaller_sample(stream, monkeypatch):
    monkeypatch.setattr(review_index, "SAMPLE_BYTES", 10_000)
    sample = stream(REVIEWS)[0].whole().sample
    assert 5_000 < sum(len(record.text) for record in sample) <= 10_000
