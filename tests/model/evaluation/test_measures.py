"""The measures of `reviewrank evaluate`, against values worked out by hand."""

import math

import numpy as np
import pytest
from msgspec.structs import replace

from reviewrank_model.evaluation.critical import critical_share
from reviewrank_model.evaluation.paper import GAIN, Draw, run_experiment
from reviewrank_model.evaluation.selection import select
from reviewrank_model.evaluation.tfidf import cross_validated_tfidf
from reviewrank_model.reading.record import Record
from reviewrank_model.training.data.votes import Pairs, share_pairs, upvote_pairs
from reviewrank_model.training.metrics.pair_accuracy import ByProduct, difference, estimate, pair_accuracy
from tests.support.voted_reviews import made_up_reviews


def test_a_tie_counts_as_half_and_a_bestseller_as_twenty_pairs():
    better, worse, product = np.array([(0, 1, 0)] * 100 + [(1, 0, 1), (1, 2, 1)]).T
    figure = pair_accuracy(np.array([2.0, 1.0, 1.0]), Pairs(better, worse, product))
    assert figure.part.tolist() == [20, 0.5]
    assert figure.whole.tolist() == [20, 2]


def test_an_interval_is_as_wide_as_the_products_disagree():
    value, low, high = estimate(ByProduct(np.array([0.0, 20.0] * 50), np.full(100, 20.0)))
    assert value == 0.5
    assert (low, high) == pytest.approx((0.5 - 1.96 * 0.05, 0.5 + 1.96 * 0.05), abs=0.015)


def test_a_steady_lead_is_certain_though_the_products_vary():
    second = ByProduct(np.arange(10.0), np.full(10, 10.0))
    assert estimate(difference(second._replace(part=second.part + 1), second)) == pytest.approx((0.1, 0.1, 0.1))


def test_nine_products_give_no_estimate():
    assert estimate(ByProduct(np.ones(9), np.ones(9))) is None


def test_critical_share_reads_only_the_rated_reviews_of_large_products():
    stars = [None, 1, 5, 2, 3, 5, *[1] * 3, *[4] * 12]
    records = [Record("", rating=each, product_id="large") for each in stars]
    records += [Record("", rating=1, product_id="small")] * 19
    figure = critical_share(-np.arange(len(records), dtype=float), records)
    assert (figure.part.tolist(), figure.whole.tolist()) == ([2 / 5], [5 / 20])


def test_precision_recall_f_and_log_likelihood():
    helpful, called = np.array([1, 1, 1, 0, 0], bool), np.array([1, 0, 0, 0, 0], bool)
    draw = Draw(helpful, np.array([0.8, 1, 1, 0, 0]), np.full(5, 10.0), [], np.full(5, 0.6), {GAIN: called})
    assert draw.quality(GAIN) == pytest.approx(np.array([[1, 1 / 2], [1 / 3, 1], [1 / 2, 2 / 3]]))
    assert draw.log_likelihood(draw.shares) == pytest.approx([math.log(0.8**8 * 0.2**2), 0, 0, 0, 0])
    assert draw.log_likelihood(draw.scores)[[0, 3]] == pytest.approx([math.log(0.6**8 * 0.4**2), math.log(0.4**10)])


def test_a_draw_is_balanced_and_tests_each_review_once():
    records = made_up_reviews()
    records = [r for r in records if r.helpful_votes > 6] + [r for r in records if r.helpful_votes <= 6][:50]
    experiment = run_experiment(records, draws=1)
    [draw] = experiment.draws
    assert (experiment.helpful, experiment.unhelpful, experiment.per_class) == (144, 50, 50)
    assert sorted(np.concatenate([fold.tested for fold in draw.folds])) == list(range(100))
    assert [draw.helpful[fold.tested].sum() for fold in draw.folds] == [5] * 10
    assert all(draw.quality(classifier).min() > 0.9 for classifier in draw.verdicts)


def test_no_classifier_beats_chance_when_the_votes_are_random():
    """Each review has words of its own, so a classifier that saw its test reviews would do well."""
    [draw] = run_experiment(made_up_reviews(by_chance=True), draws=1).draws
    assert len(draw.verdicts) == 4
    assert all((verdicts == draw.helpful).mean() < 0.62 for verdicts in draw.verdicts.values())


def test_the_regression_learns_from_shares_or_from_upvotes_alone():
    voted = made_up_reviews()
    upvoted = [replace(record, total_votes=None) for record in voted]
    for records, pairs in ((voted, share_pairs(voted)), (upvoted, upvote_pairs(upvoted))):
        assert estimate(pair_accuracy(cross_validated_tfidf(records), pairs)).value > 0.85


def test_selection_drops_copies_and_blanks_and_forgets_the_order_of_the_file():
    records = made_up_reviews(products=2)
    copies = [replace(record, product_id="other colour", helpful_votes=0, total_votes=1) for record in records]
    chosen = select([*copies, *records, Record(" ")])
    assert chosen == select(records[::-1])
    assert len(chosen) == len(records)
