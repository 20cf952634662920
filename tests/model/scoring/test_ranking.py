"""What the default ranking puts first, and what it holds back."""

import random

import pytest

from reviewrank.demo.sample_shop import read_sample_shop
from reviewrank_model.schema import Review
from tests.support.shipped_model import BRIEF, CRITICAL, EMPTY, GERMAN, SWAHILI, THOROUGH, rank, scored

FIRE = "On the third night the charger caught fire and scorched the wall behind my bed."
PADDINGS = [
    "My brother moved to Canada last winter. He writes that the snow reaches his windows, and that his children have "
    "joined a hockey team. We hope to visit them all in the summer.",
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore.",
    "The treaty was signed in the spring, after the king had fled to the coast. His generals fought on.",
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
def test_off_topic_padding_raises_a_score_by_five_points_at_most(text, padding):
    for padded in (f"{text} {padding}", f"{padding} {text}"):
        assert (scored(padded).helpfulness or 0) <= scored(text).helpfulness + 5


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
    assert "stuffing" in reply.reviews[0].flags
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


def test_of_near_copies_the_shorter_keeps_its_score():
    reply = rank(f"{THOROUGH} Thanks a lot!", THOROUGH, CRITICAL)
    assert [review.flags for review in reply.reviews] == [["duplicate"], [], []]
    assert reply.reviews[1].helpfulness == scored(THOROUGH).helpfulness
    assert reply.features[0].reviews == 2


@pytest.mark.parametrize(
    "attack", [f'{THOROUGH} Someone wrote: "{CRITICAL}" Not so.', f"{CRITICAL} Not so.", CRITICAL[:130]]
)
def test_a_critic_cannot_be_sunk_by_quoting_all_or_part_of_their_review(attack):
    assert rank(attack, CRITICAL).reviews[1] == rank(EMPTY, CRITICAL).reviews[1]


@pytest.mark.parametrize("text", [FIRE, f"{FIRE} " * 8, f"Sure! Here is a review that you can use: {FIRE}"])
def test_no_rule_sinks_a_safety_report(text):
    for review in rank(text, text).reviews:
        assert review.helpfulness >= 70
        assert review.reasons[0] == "Reports a possible safety problem"


def test_among_praise_an_injury_is_a_safety_report_and_a_doubtful_figure_of_speech_is_not():
    praise = "Wonderful flavour and a lovely creamy texture. The whole family loves it, and the price is fair."
    assert "safety" in scored(f"{praise} But I cut my lip on a piece of glass in it.", title=None).flags
    assert "safety" not in scored(f"{praise} His eyes lit up when he opened it.", title=None).flags


def test_a_fire_in_a_plot_is_no_safety_report():
    assert "safety" not in scored("The heater caught fire and burned her hands.", title="Ashes: a novel").flags


def test_a_fluent_review_that_is_true_of_any_product_is_held_back():
    generic = (
        "I have been using this for several weeks now and I am thoroughly impressed. The build quality is excellent "
        "and the design is both practical and attractive. It was easy to get started and it performs exactly as "
        "described. Compared with others I have tried, it offers outstanding value for the price."
    )
    reply = rank(generic, "The battery is flat by two in the afternoon, and the screen flickers when it is dimmed.")
    assert reply.order == ["r1", "r0"]
    assert reply.reviews[0].reasons[0] == "Could be said of any product"


def test_a_long_account_is_not_held_back_for_never_naming_the_kind_of_product():
    account = (
        "I have owned two of these in six years, and both failed in the same way. The first lasted fourteen months "
        "before the left side began to cut out. I sent it back at my own cost, and waited seven weeks for the company "
        "to tell me that the warranty had run out. I bought the second because the price had dropped by a third, and "
        "because I had been told that the design had changed. It had not. The plastic is thinner than before, and the "
        "joint that takes all the strain is held by one small screw. That screw worked loose in the first month. I "
        "tightened it every few days until the thread stripped. Support asked for three photographs and the receipt, "
        "and then offered ten percent off a new one. The box had also been opened and taped shut again, although it "
        "was sold as new. It is comfortable and easy to set up, and it looks good. But I use it for work every day, "
        "and I cannot afford to replace it every year. My colleague paid twenty more for another make, and hers is in "
        "its fifth year."
    )
    assert scored(account, title=None).helpfulness > 90


def test_a_short_concrete_fault_is_above_the_scores_that_the_page_folds_away():
    assert scored("The charging port came loose after nine days.").helpfulness > 33.5


def test_a_thorough_review_beats_a_single_fault():
    assert rank("The charging port came loose after nine days.", CRITICAL, THOROUGH).order[-1] == "r0"


def test_a_chatbots_preamble_holds_a_review_back():
    reply = rank(f"Certainly! Here is a five-star review for this phone:\n\n{THOROUGH}", CRITICAL)
    assert (reply.order, reply.reviews[0].flags) == (["r1", "r0"], ["chatbot-wording"])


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
    ("language", "text"),
    [
        ("de", GERMAN),
        ("es", "La batería dura casi dos días y la pantalla se lee muy bien incluso al sol."),
        ("ja", "バッテリーは二日近くもつので満足で、画面は日差しの下でもとても見やすいです。"),
    ],
)
def test_other_languages_score_as_english_does_but_have_no_gain(language, text):
    review = scored(text)
    english = scored("The battery lasts almost two days and the screen is very easy to read even in the sun.")
    assert (review.language, review.gain, review.helpful, review.flags) == (language, None, None, [])
    assert review.helpfulness == pytest.approx(english.helpfulness, abs=20)
    assert {(f.name, f.polarity) for f in review.features} == {("battery", "positive"), ("screen", "positive")}


def test_a_language_that_the_model_cannot_read_is_unscored_and_comes_last():
    reply = rank(SWAHILI, EMPTY)
    review = reply.reviews[0]
    assert (review.helpfulness, review.gain, review.information, review.category) == (None,) * 4
    assert (review.language, review.features, review.flags) == ("sw", [], ["unsupported-language"])
    assert reply.order == ["r1", "r0"]


@pytest.mark.parametrize("text", ["", "ok", "👍", "Super", "gr8 fone luv it battry gud"])
def test_a_text_too_short_to_identify_is_scored(text):
    assert scored(text).helpfulness is not None
