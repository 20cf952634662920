"""What the default ranking puts first, and what it holds back."""

import random

import pytest

from reviewrank.demo.sample_shop import read_sample_shop
from reviewrank_model.schema import Review
from tests.support.shipped_model import BRIEF, CRITICAL, EMPTY, GERMAN, THOROUGH, rank, scored

PADDINGS = [
    "My brother moved to Canada last winter. He writes that the snow reaches his windows, and that his children have "
    "joined a hockey team. We hope to visit them all in the summer.",
    "The treaty was signed in the spring, after the king had fled to the coast. His generals fought on for a decade.",
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore.",
]


def test_substance_comes_first_whether_it_praises_or_faults():
    reply = rank(EMPTY, BRIEF, CRITICAL, THOROUGH)
    assert set(reply.order[:2]) == {"r2", "r3"}
    assert reply.order[2:] == ["r1", "r0"]
    assert reply.reviews[0].helpfulness < 20 < 40 < reply.reviews[2].helpfulness


def test_a_score_does_not_depend_on_the_stars_or_on_the_other_reviews():
    alone = scored(THOROUGH).helpfulness
    assert {scored(Review("r", THOROUGH, rating=stars)).helpfulness for stars in (1, 3, 5)} == {alone}
    assert rank(CRITICAL, THOROUGH, EMPTY).reviews[1].helpfulness == alone


@pytest.mark.parametrize("padding", PADDINGS)
@pytest.mark.parametrize("text", [THOROUGH, CRITICAL, BRIEF])
def test_off_topic_padding_does_not_raise_a_score(text, padding):
    assert scored(f"{text} {padding}").helpfulness <= scored(text).helpfulness
    assert scored(f"{padding} {text}").helpfulness <= scored(text).helpfulness


def test_words_past_340_earn_nothing():
    samples = read_sample_shop().request().reviews
    honest = [sent.text for sent, got in zip(samples, rank(*samples).reviews, strict=True) if not got.flags]
    long = " ".join([*honest, CRITICAL, THOROUGH])
    before = scored(long)
    after = scored(f"{long} The case is sturdy, the buttons are well placed, and the fingerprint reader is accurate.")
    assert len(long.split()) > 340
    assert before.flags == after.flags == []
    assert after.helpfulness == pytest.approx(before.helpfulness, abs=0.1)
    assert after.gain != before.gain


def shuffled(text):
    words = text.split()
    random.Random(0).shuffle(words)
    return " ".join(words)


@pytest.mark.parametrize(
    "text",
    [
        shuffled(f"{THOROUGH} {CRITICAL}"),
        "battery screen camera price performance display speaker storage design signal software charging",
        "Great battery great screen great camera great price great performance great display great speaker great "
        "storage great design great signal",
        "I get two days from the battery, and the screen is bright enough outside. " * 6,
    ],
)
def test_stuffing_is_flagged_sinks_and_stays_out_of_the_summary(text):
    reply = rank(text, EMPTY)
    assert reply.reviews[0].flags == ["stuffing"]
    assert reply.order == ["r1", "r0"]
    assert reply.features == []


@pytest.mark.parametrize(
    "text",
    [
        "Very nice I like it Battery 4.5 Sound 4.5 Phone quality 4.5 Camera 5 Display quality 5 Overall good",
        "Pros: long battery life, bright screen, low price. Cons: weak camera, slow charging.",
        "Love it, love it, love it!",
    ],
)
def test_terse_honest_reviews_are_not_stuffing(text):
    assert "stuffing" not in scored(text).flags


def test_the_best_of_near_copies_keeps_its_score():
    reply = rank(THOROUGH.partition(" Calls")[0], THOROUGH, CRITICAL)
    best = max(scored(text).helpfulness for text in (THOROUGH.partition(" Calls")[0], THOROUGH))
    assert sorted(review.flags for review in reply.reviews[:2]) == [[], ["duplicate"]]
    assert max(review.helpfulness for review in reply.reviews[:2]) == best
    assert reply.features[0].reviews == 2


def test_of_exact_copies_the_lowest_id_keeps_its_score():
    reply = rank(Review("b", THOROUGH), Review("a", THOROUGH), Review("c", THOROUGH))
    assert [review.flags for review in reply.reviews] == [["duplicate"], [], ["duplicate"]]
    assert reply.order == ["a", "b", "c"]


def test_different_people_may_write_the_same_few_words():
    reply = rank(BRIEF, BRIEF)
    assert [review.flags for review in reply.reviews] == [[], []]
    assert reply.order == ["r0", "r1"]


def test_a_short_safety_report_beats_a_ramble_about_an_unopened_box():
    ramble = (
        "I bought this for my nephew, who starts college in the autumn. The box looks very nice and it arrived a day "
        "early. I haven't opened it yet, but I am sure that the battery and the screen will be great."
    )
    reply = rank(ramble, "The charger almost caught fire on day one")
    assert reply.order == ["r1", "r0"]
    assert reply.reviews[1].helpfulness > 70


def test_a_review_of_another_makers_product_is_held_back():
    stray = f"These Voltaro Power Plus phones are wonderful, as Voltaro ones always are. {THOROUGH}"
    page = [stray, f"My Acme arrived on Monday. {CRITICAL}", "Acme makes a good phone for the price."]
    reply = rank(*page)
    assert reply.reviews[0].reasons[0] == "Seems to be about another product"
    assert reply.order[0] == "r1"
    assert rank(*page, title="Acme Voltaro phone").order[0] == "r0"


@pytest.mark.parametrize(
    "text",
    [
        GERMAN,
        "La batería dura todo el día y la pantalla es muy buena para el precio.",
        "バッテリーの持ちが良く、画面も綺麗です。",
    ],
)
def test_other_languages_are_unscored_and_come_last(text):
    reply = rank(text, EMPTY)
    review = reply.reviews[0]
    assert (review.helpfulness, review.gain, review.information, review.category) == (None,) * 4
    assert (review.features, review.flags) == ([], ["unsupported-language"])
    assert reply.order == ["r1", "r0"]


@pytest.mark.parametrize("text", ["", "ok", "👍", "Super", "gr8 fone luv it battry gud"])
def test_a_text_too_short_to_identify_counts_as_english(text):
    assert scored(text).helpfulness is not None
