"""Fitting a model, afresh and on top of the shipped one."""

from collections import Counter

import pytest
from msgspec.structs import replace

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.reading.record import Record
from reviewrank_model.training.data import corpus as needs
from reviewrank_model.training.data.corpus import Corpus
from reviewrank_model.training.data.term_counts import count_terms
from reviewrank_model.training.fitting.fit import fit_model
from tests.support.shipped_model import CRITICAL, GERMAN, THOROUGH, analyser_of, rank, scored, shipped_model
from tests.support.voted_reviews import made_up_reviews


def corpus_of(records):
    return Corpus(count_terms(records), records, dict(Counter(record.source or "shop" for record in records)))


def lead(model, first, second):
    """How far a review of the `first` part scores above the same review of the `second`."""
    texts = (f"{CRITICAL} {about(part)}" for part in (first, second))  # The rules would even out two short reviews.
    one, other = (scored(text, analyser=analyser_of(model)).helpfulness for text in texts)
    return one - other


def about(part):
    return f"The screen is bright and the {part} works well with the battery."


def test_votes_that_only_follow_the_stars_do_not_penalise_criticism():
    """Here every 1-star review is voted down and says "gizmo", and votes differ in no other way."""
    kinds = [("gizmo", 1, 1), ("widget", 5, 4)]
    records = [
        Record(about(part), rating=stars, product_id=f"p{n % 20}", helpful_votes=votes, total_votes=4)
        for n in range(600)
        for part, stars, votes in kinds
    ]
    model = fit_model(corpus_of(records), shipped_model())
    unstarred = fit_model(corpus_of([replace(record, rating=None) for record in records]), shipped_model())
    before = lead(shipped_model(), "widget", "gizmo")
    assert lead(model, "widget", "gizmo") == pytest.approx(before, abs=3)
    assert lead(unstarred, "widget", "gizmo") > before + 20


def test_upvotes_count_among_reviews_of_one_age_only():
    """Most reviews of the gizmo are old and have piled up votes, yet at every age those of the widget have more."""
    kinds = [("gizmo", 0, 100)] * 4 + [("widget", 0, 400), ("gizmo", 900, 0)] + [("widget", 900, 4)] * 4
    records = [
        Record(about(part), product_id=f"p{n}", day=day, helpful_votes=votes)
        for n in range(120)
        for part, day, votes in kinds
    ]
    model = fit_model(corpus_of(records), shipped_model())
    assert lead(model, "widget", "gizmo") > lead(shipped_model(), "widget", "gizmo") + 5
    assert "| Words that win votes | Kept from" in model.card
    assert "corrected by this data" in model.card


def test_data_without_votes_keeps_every_part_and_its_credit():
    records = [replace(r, helpful_votes=None, total_votes=None, source="my|shop\x1b") for r in made_up_reviews(2)]
    model = fit_model(corpus_of(records), shipped_model())
    assert rank(THOROUGH, CRITICAL, analyser=analyser_of(model)).reviews == rank(THOROUGH, CRITICAL).reviews
    assert "Learned from this data" not in model.card
    assert "| my shop  | 48 |" in model.card
    assert "Blitzer" in model.card


def test_data_in_another_language_is_refused():
    with pytest.raises(ReviewRankError, match="Only 1 of 4 sampled reviews are in English"):
        fit_model(corpus_of([Record(GERMAN)] * 3 + [Record(THOROUGH)]), shipped_model())


def test_without_a_model_to_build_on_the_error_says_what_is_missing():
    with pytest.raises(ReviewRankError, match="20,000 voted reviews"):
        fit_model(corpus_of(made_up_reviews(2)), None)


@pytest.fixture
def whole_data(monkeypatch):
    """A small corpus that counts as enough to train every part."""
    for name in ("GAIN_NEEDS", "BREADTH_NEEDS", "KIND_NEEDS", "VOTES_AFRESH_NEED"):
        monkeypatch.setattr(needs, name, 10)
    monkeypatch.setattr(needs, "KINDS_NEEDED", 2)
    return corpus_of([replace(record, day=20_000) for record in made_up_reviews()])


def test_a_fully_trained_model_does_not_depend_on_the_current_model(whole_data):
    model = fit_model(whole_data, None)
    assert fit_model(whole_data, shipped_model()).name == model.name
    assert model.name.startswith("2024-10-04-")
    assert "Kept from" not in model.card

    unseen = made_up_reviews(1, seed=1)
    order = rank(*(record.text for record in unseen[:2]), analyser=analyser_of(model)).order
    assert order == ["r0", "r1"]
    assert model.has_seen(record.text for record in made_up_reviews())
    assert not model.has_seen(record.text for record in unseen)
