"""The fixed check set, and the spoiled models that it refuses whatever the held-out products say."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from reviewrank_model.dictionaries import load_library
from reviewrank_model.training.checking.check_set import Check, check_reviews, run_checks
from reviewrank_model.training.data.votes import share_pairs
from reviewrank_model.training.metrics.pair_accuracy import CHANCE, Estimate, estimate, pair_accuracy
from tests.support.shipped_model import shipped_model

SHIPPED = shipped_model()
GAIN, VOTES = SHIPPED.gain, SHIPPED.votes


def shuffled(values):
    return np.random.default_rng(0).permutation(values)


def upside_down_weights():
    library = load_library(None, SHIPPED.feature_weights)
    features = {name: library.get(name).features for name, _ in library.listing()}
    return {name: {f.name: len(own) + 1 - f.weight for f in own} for name, own in features.items()}


def failed(new, current=SHIPPED):
    return {check.measure for check in run_checks(new, current) if check.worse or check.no_better_than_chance}


def test_the_shipped_model_passes():
    assert failed(SHIPPED) == set()


@pytest.mark.parametrize("length", [len, lambda text: len(text.split())], ids=["characters", "words"])
def test_length_does_not_tell_the_sides_apart(length):
    reviews = check_reviews()
    lengths = np.array([length(review.text) for review in reviews])
    assert estimate(pair_accuracy(lengths, share_pairs(reviews, same_stars=False))).value == pytest.approx(
        CHANCE, abs=0.2
    )


def test_every_kind_and_rating_has_both_sides_alike():
    helpful, unhelpful = (
        Counter((r.product_title, r.rating) for r in check_reviews() if bool(r.helpful_votes) == side)
        for side in (True, False)
    )
    assert helpful == unhelpful
    assert {stars for _, stars in helpful} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    ("spoiled", "measure"),
    [
        ({"gain": replace(GAIN, gains=-GAIN.gains)}, "Helpfulness gain"),
        ({"gain": replace(GAIN, gains=0 * GAIN.gains)}, "Helpfulness gain"),
        ({"votes": replace(VOTES, words=-VOTES.words, pairs=-VOTES.pairs)}, "Words that win votes"),
        ({"votes": replace(VOTES, words=shuffled(VOTES.words), pairs=shuffled(VOTES.pairs))}, "Words that win votes"),
        ({"feature_weights": upside_down_weights()}, "Dictionary weights"),
    ],
    ids=["gain reversed", "gain empty", "votes reversed", "votes shuffled", "dictionaries reversed"],
)
def test_a_spoiled_part_is_named(spoiled, measure):
    assert failed(replace(SHIPPED, **spoiled)) - {"Default ranking"} == {measure}


def test_a_model_that_is_level_with_a_useless_one_still_fails():
    useless = replace(SHIPPED, gain=replace(GAIN, gains=0 * GAIN.gains))
    assert failed(useless, current=useless) == {"Helpfulness gain"}


@pytest.mark.parametrize(
    ("current", "new", "worse"),
    [(0.9, 0.86, False), (0.86, 0.82, True), (0.97, 0.9, True), (0.7, 0.68, False), (0.7, 0.6, True)],
)
def test_small_losses_do_not_add_up_but_a_model_chosen_on_purpose_is_a_new_start(current, new, worse):
    assert Check("Helpfulness gain", 0.9, current, Estimate(new, new - 0.05, new + 0.05)).worse == worse
