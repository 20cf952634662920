"""What the reviews say together."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reviewrank_model.schema import Review
from tests.support.shipped_model import CRITICAL, EMPTY, GERMAN, THOROUGH, rank

BATTERY = [
    "The battery is flat by lunchtime.",
    "Poor battery life, I have to charge it twice a day.",
    "Der Akku ist schon nach vier Stunden leer.",
]
SPEAKER = "The speaker crackles at high volume."
SCREEN = ["The screen is bright and sharp.", "A beautiful, vivid display."]
FIRE = "On the third night the charger caught fire, and the plug melted into the socket."


def groups(reply, polarity):
    return [{mention.id for mention in own.mentions} for own in reply.findings if own.polarity == polarity]


def test_one_point_is_one_finding_across_wordings_and_languages_and_the_commonest_leads():
    reply = rank(SPEAKER, *BATTERY, *SCREEN, title=None)
    assert groups(reply, "negative") == [{"r1", "r2", "r3"}, {"r0"}]
    assert groups(reply, "positive") == [{"r4", "r5"}]


def test_the_stars_can_keep_a_doubtful_clause_from_a_side_but_cannot_turn_a_clear_one():
    def sides(text, stars):
        return [own.polarity for own in rank(Review("r", text, rating=stars), title=None).findings]

    assert sides("The battery lasts two days.", 5) == ["positive"]
    assert "positive" not in sides("The battery lasts two days.", 1)
    assert sides(SPEAKER, 5) == ["negative"]


def test_a_hazard_comes_first_and_is_one_finding():
    reply = rank(*BATTERY, FIRE)
    assert [(own.safety, len(own.mentions)) for own in reply.findings] == [(True, 1), (False, 3)]
    assert reply.findings[0].mentions[0].id == "r3"


def test_a_review_counts_once_however_often_it_makes_the_point():
    [finding] = rank(" ".join(BATTERY[:2]), BATTERY[2]).findings
    assert sorted(mention.id for mention in finding.mentions) == ["r0", "r1"]


@pytest.mark.parametrize("text", [EMPTY, "Just not great.", "Terrible, do not buy.", "I bought it for my sister.", ""])
def test_a_bare_verdict_is_no_finding(text):
    assert rank(text, text.lower()).findings == []


def test_a_headline_is_not_cut_off_at_a_comma_before_its_verb():
    text = "The two plastic clips that hold the lid on, are flimsy and snapped within a week."
    assert text in [mention.quote for own in rank(text, title=None).findings for mention in own.mentions]


def test_a_headline_drops_the_word_that_joined_it_to_its_sentence():
    reply = rank("The screen is bright and sharp, but the speaker crackles at high volume.")
    assert [own.mentions[0].quote for own in reply.findings] == [
        "the speaker crackles at high volume.",
        "The screen is bright and sharp",
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"{CRITICAL} Thanks a lot!",
        "The speaker crackles at high volume and the screen is far too dim. " * 6,
        f"Certainly! Here is a one-star review for this phone:\n\n{SPEAKER}",
        f"These Voltaro Power Plus phones are poor, as Voltaro ones always are. {SPEAKER}",
    ],
    ids=["copy", "stuffing", "chatbot", "other product"],
)
def test_reviews_that_are_not_to_be_trusted_do_not_count(text):
    assert rank(CRITICAL, text).findings == rank(CRITICAL).findings != []


@pytest.mark.parametrize("each", [150, 2_600])
def test_a_large_set_keeps_its_findings_apart_and_counts_every_review(each):
    texts = ["The battery dies quickly.", "The speaker crackles badly.", "The battery dies quickly."] * each
    # They are too short to be copies.
    assert sorted(map(len, groups(rank(*texts), "negative"))) == [each, 2 * each]


PIECES = st.sampled_from(
    [THOROUGH, CRITICAL, GERMAN, FIRE, "ｔｈｅ ｂａｔｔｅｒｙ ｉｓ ｂａｄ", "But\u00ad it\r\nbroke", "电池很差。"]
)
TEXTS = st.lists(PIECES | st.text(max_size=12), max_size=4).map(" ".join)


@settings(max_examples=40)
@given(st.lists(st.tuples(TEXTS, TEXTS), max_size=4))
def test_every_quote_is_as_its_review_has_it(pairs):
    reviews = {str(place): Review(str(place), text, title) for place, (text, title) in enumerate(pairs)}
    for finding in rank(*reviews.values()).findings:
        for mention in finding.mentions:
            assert 0 < len(mention.quote) <= 200
            assert mention.quote in reviews[mention.id].text or mention.quote in reviews[mention.id].title
