"""The verdict on a new model."""

from dataclasses import replace

import msgspec
import numpy as np
import pytest

from reviewrank_model.scoring.vote_weights import VoteWeights
from reviewrank_model.storage import store
from reviewrank_model.storage.model_file import PRETRAINED, load_model, text_marks
from reviewrank_model.training.checking.comparing import AccuracyChange, Comparison, compare
from reviewrank_model.training.checking.drift import Drift, measure_drift
from reviewrank_model.training.metrics.pair_accuracy import Estimate
from tests.support.voted_reviews import made_up_reviews, write_reviews

SHIPPED = load_model(PRETRAINED)
WORDS = np.array([*SHIPPED.lexicon.words, ""])
BACKWARDS = replace(SHIPPED, votes=VoteWeights(50.0 * (WORDS == "strap") - 1, SHIPPED.votes.pairs, 0))
# The voters like the reviews with more detail, and the backwards model likes only the word "strap".
HELD_OUT = [
    review if review.helpful_votes > 5 else msgspec.structs.replace(review, text="The strap has a soft cloth lining.")
    for review in made_up_reviews(products=12, each=8)
]


def test_a_model_is_no_worse_than_itself():
    comparison = compare(SHIPPED, SHIPPED, HELD_OUT)
    assert comparison.judge()[0] == "no worse"
    assert (comparison.overall.lead, comparison.drift.points) == ((0, 0, 0), 0)


def test_a_model_that_ranks_backwards_is_worse():
    comparison = compare(BACKWARDS, SHIPPED, HELD_OUT)
    assert comparison.judge()[0] == "worse"
    assert comparison.overall.lead.high < 0


def test_votes_that_no_model_can_follow_are_refused_though_the_models_are_level():
    verdict, reason = compare(SHIPPED, SHIPPED, made_up_reviews(products=12, each=8, by_chance=True)).judge()
    assert verdict == "no better than chance"
    assert "a random order could match the held-out votes as well" in reason


def test_sound_up_votes_do_not_hide_exchanged_helpful_shares():
    exchanged = [msgspec.structs.replace(r, helpful_votes=10 - r.helpful_votes) for r in HELD_OUT]
    upvoted = [
        msgspec.structs.replace(r, product_id=f"{r.product_id}-{copy}", total_votes=None)
        for copy in range(4)
        for r in HELD_OUT
    ]
    comparison = compare(SHIPPED, SHIPPED, exchanged + upvoted)
    assert comparison.overall.new.low > 0.5
    assert "against their helpful shares. Check that the helpful and unhelpful" in comparison.judge()[1]


def test_up_votes_alone_can_tell():
    upvoted = [msgspec.structs.replace(review, total_votes=None) for review in HELD_OUT]
    assert compare(BACKWARDS, SHIPPED, upvoted).overall.lead.high < 0


def test_nine_products_cannot_tell():
    verdict = compare(SHIPPED, SHIPPED, HELD_OUT[: 9 * 8]).judge()
    assert verdict == ("cannot tell", "9 held-out products have votes to compare, and 10 are needed")


def test_losing_to_a_model_that_has_seen_the_answers_shows_nothing():
    knowing = replace(SHIPPED, marks=text_marks(review.text for review in HELD_OUT))
    comparison = replace(compare(SHIPPED, knowing, HELD_OUT), overall=lead(-0.1, 0.02))
    assert comparison.judge() == (
        "cannot tell",
        "the current model has learned from the held-out reviews, which flatters it",
    )


def lead(value, margin):
    return AccuracyChange(50, 0.7, Estimate(0.7 + value, 0.55, 0.9), Estimate(value, value - margin, value + margin))


@pytest.mark.parametrize(
    ("overall", "camera", "points", "verdict"),
    [
        (lead(0.02, 0.03), lead(-0.02, 0.05), 1, "no worse"),
        (lead(0.02, 0.2), lead(0, 0), 1, "cannot tell"),
        (lead(-0.01, 0.015), lead(0, 0), 1, "cannot tell"),
        (lead(-0.05, 0.02), lead(0, 0), 1, "worse"),
        (lead(0.05, 0.01), lead(-0.1, 0.05), 1, "worse"),
        (lead(0.05, 0.01), lead(0, 0), 9, "cannot tell"),
    ],
)
def test_verdicts(overall, camera, points, verdict):
    assert Comparison([], 50, overall, {}, {"camera": camera}, Drift(["book"], points, 0), False).judge()[0] == verdict


def test_a_spoiled_gain_is_drift_even_when_the_score_stays():
    inverted = replace(SHIPPED, gain=replace(SHIPPED.gain, gains=-SHIPPED.gain.gains))
    assert measure_drift(inverted, SHIPPED, measured=["shoes"])._replace(points=0).too_far


def test_small_steps_do_not_add_up_but_a_model_chosen_on_purpose_is_a_new_start():
    def lowered(steps):
        return replace(SHIPPED, votes=replace(SHIPPED.votes, bias=-steps * step))

    step = 0.001
    step *= 3 / measure_drift(lowered(1), SHIPPED, []).points  # Each step moves the scores by about 3 points.
    assert not measure_drift(lowered(1), SHIPPED, []).too_far
    assert measure_drift(lowered(2), lowered(1), []).too_far
    assert not measure_drift(lowered(8), lowered(7), []).too_far


def test_a_shop_with_odd_voters_wins_on_its_own_products_but_is_not_let_loose_on_cameras(reviewrank, tmp_path):
    odd = [
        msgspec.structs.replace(review, helpful_votes=10 - review.helpful_votes, product_title="Running shoes")
        for review in made_up_reviews(products=150)
    ]
    result = reviewrank("refresh", write_reviews(tmp_path / "shoes.jsonl", odd))
    assert "This data cannot check: camera" in result.stdout
    assert "Worse: it orders the check set less well" in result.stdout
    assert (result.exit_code, store.available()) == (3, [store.SHIPPED])
