"""What holds for any request."""

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from reviewrank_model.schema import Review
from tests.support.shipped_model import BRIEF, CRITICAL, GERMAN, THOROUGH, rank

ANY_TEXT = st.text(st.characters(), max_size=80)
PIECES = [*f"{THOROUGH} {CRITICAL}".split(), "not", "but", "this", "These Voltaro Plus", "caught fire", "\n", "$5", "0"]
TEXTS = (
    ANY_TEXT
    | st.lists(st.sampled_from(PIECES) | ANY_TEXT, max_size=40).map(" ".join)
    | st.lists(st.sampled_from([THOROUGH, CRITICAL, BRIEF, GERMAN]), max_size=3).map(" ".join)
)
PAGES = st.lists(st.tuples(TEXTS, st.none() | TEXTS), max_size=8).map(
    lambda rows: [Review(f"r{place}", text, title) for place, (text, title) in enumerate(rows)]
)
TITLES = st.sampled_from([None, "Acme Z5 phone", "A novel"]) | ANY_TEXT


@settings(max_examples=80)
@given(PAGES, TITLES)
def test_any_text_scores_to_finite_values_in_range(page, title):
    reply = rank(*page, title=title)
    assert [review.id for review in reply.reviews] == [review.id for review in page]
    assert sorted(reply.order) == [review.id for review in page]
    for sent, review in zip(page, reply.reviews, strict=True):
        assert 1 <= len(review.reasons) <= 3
        assert all(term in f"{sent.title}\n{sent.text}" for feature in review.features for term in feature.terms)
        assert all(f.quote and (f.quote in sent.text or f.quote in sent.title) for f in review.features)
        if "unsupported-language" not in review.flags:
            assert 0 <= review.helpfulness <= 100
            assert 0 < review.gain < 1 if review.language == "en" else review.gain is None
            assert 0 <= review.information <= 100


@settings(max_examples=80)
@given(PAGES, TITLES, st.randoms(use_true_random=False))
def test_the_order_of_a_request_changes_no_score(page, title, rng):
    first, second = rank(*page, title=title), rank(*rng.sample(page, len(page)), title=title)
    assert first.reviews == sorted(second.reviews, key=lambda review: review.id)
    assert msgspec.structs.replace(first, order=[], reviews=[]) == msgspec.structs.replace(second, order=[], reviews=[])


@given(PAGES, TITLES)
def test_only_a_copy_scores_otherwise_than_it_does_alone(page, title):
    for sent, review in zip(page, rank(*page, title=title).reviews, strict=True):
        assert "duplicate" in review.flags or review.helpfulness == rank(sent, title=title).reviews[0].helpfulness


@given(PAGES)
def test_the_order_is_by_score_with_ties_as_sent(page):
    reply = rank(*page)
    expected = sorted(reply.reviews, key=lambda review: 1 if review.helpfulness is None else -review.helpfulness)
    assert reply.order == [review.id for review in expected]
