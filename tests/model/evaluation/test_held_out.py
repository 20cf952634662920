"""Figures on a model's own training reviews are never presented as held out."""

from dataclasses import replace

import numpy as np
import pytest

from reviewrank_model.evaluation.held_out import score_held_out
from reviewrank_model.storage.model_file import PRETRAINED, load_model, text_marks
from reviewrank_model.training.data import corpus
from reviewrank_model.training.data.identity import is_held_out
from reviewrank_model.training.data.term_counts import count_terms
from reviewrank_model.training.data.votes import share_pairs
from reviewrank_model.training.fitting.fit import fit_model
from reviewrank_model.training.metrics.pair_accuracy import estimate, pair_accuracy
from reviewrank_model.training.streaming.stream import no_progress
from tests.support.voted_reviews import made_up_reviews


def model_that_saw(records):
    """The highest mark there can be makes every review one that can be checked."""
    marks = np.append(text_marks(record.text for record in records), np.uint32(2**32 - 1))
    return replace(load_model(PRETRAINED), marks=marks)


def test_new_reviews_are_held_out():
    records = made_up_reviews()
    scored = score_held_out(model_that_saw(made_up_reviews(seed=1)), records, no_progress)
    assert scored.records == records
    assert not scored.warning
    assert "Held out: of 288 reviews" in scored.account


@pytest.mark.parametrize("every", [1, 20])
def test_training_reviews_are_named_as_such_even_when_they_are_a_small_part(every):
    records = made_up_reviews()
    scored = score_held_out(model_that_saw(records[::every]), records, no_progress)
    assert "NOT held out" in scored.warning
    assert not scored.account


def test_a_stray_product_that_the_model_knows_is_left_out():
    records, stray = made_up_reviews(), made_up_reviews(products=1, each=2, seed=1)
    scored = score_held_out(model_that_saw(stray), records + stray, no_progress)
    assert scored.records == records
    assert "because it knows them: 1." in scored.account


def test_reviews_too_short_to_check_are_not_called_held_out():
    records = made_up_reviews()
    for record in records:
        record.text = record.text[:70]
    assert "not known to be held out" in score_held_out(model_that_saw(records), records, no_progress).warning


def test_after_a_refresh_the_products_that_it_set_aside_are_measured():
    records = made_up_reviews(products=100, each=6)
    model = model_that_saw([record for record in records if not is_held_out(record.product_id)])
    scored = score_held_out(model, records, no_progress)
    assert scored.records == [record for record in records if is_held_out(record.product_id)]
    assert not scored.warning


def test_cross_validation_shows_that_memorised_random_votes_do_not_generalise(monkeypatch):
    for need in ("GAIN_NEEDS", "VOTES_AFRESH_NEED", "BREADTH_NEEDS", "KIND_NEEDS", "KINDS_NEEDED"):
        monkeypatch.setattr(corpus, need, 1)
    records = made_up_reviews(products=20, by_chance=True)
    model = fit_model(corpus.Corpus(count_terms(records), records, {"made-up": 480}), model_that_saw([]))
    forgetful = replace(model, marks=model_that_saw([]).marks)

    def accuracy_of_gain(scored):
        return estimate(pair_accuracy(scored.scores[:, 1], share_pairs(scored.records))).value

    scored = score_held_out(model, records, no_progress)
    assert "cross-validated by product" in scored.account
    assert accuracy_of_gain(scored) < 0.6
    assert accuracy_of_gain(score_held_out(forgetful, records, no_progress)) > 0.7
