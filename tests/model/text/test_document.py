"""From a review as it was sent to its language, sentences and clauses."""

import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reviewrank_model.schema import Review
from reviewrank_model.text.document import read_document
from tests.support.shipped_model import GERMAN, THOROUGH, scored

TEXT = f"{THOROUGH} I find the café's flat screen difficult to fault.\nIt never gets warm."
RETYPINGS = {
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 52) for line in text.split("\n")),
    "wrapped on Windows": lambda text: "\r\n".join(textwrap.wrap(text, 72)),
    "soft hyphens": lambda text: text.replace("tt", "t\u00adt").replace("ee", "e\u200be"),
    "ligatures": lambda text: text.replace("fi", "ﬁ").replace("fl", "ﬂ"),
    "bold": lambda text: text.translate({ord("a") + n: 0x1D5EE + n for n in range(26)}),
    "full width": lambda text: text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)}),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "curly and unbreakable": lambda text: text.replace("'", "’").replace(" the ", "\u00a0the\u00a0"),
}


def sentences(text):
    return [[clause.text for clause in sentence] for sentence in read_document(Review("", text)).sentences]


def sides(text):
    return {clause.text.rstrip("."): clause.side for clause in read_document(Review("", text)).clauses}


@pytest.mark.parametrize("retype", RETYPINGS.values(), ids=RETYPINGS)
def test_how_a_review_is_typed_changes_no_score_and_its_quotes_stay_as_typed(retype):
    plain, retyped = scored(TEXT), scored(retype(TEXT))
    assert (retyped.helpfulness, retyped.gain, retyped.reasons) == (plain.helpfulness, plain.gain, plain.reasons)
    assert retyped.features
    assert all(feature.quote in retype(TEXT) for feature in retyped.features)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is 3.5 mm thick. Really!", [["It is 3.5 mm thick."], ["Really!"]]),
        ("A great screen, but it is far too heavy.", [["A great screen", "but it is far too heavy."]]),
        ("A thin, unpadded hip belt.", [["A thin, unpadded hip belt."]]),
        ("1. good battery\n2. weak speaker", [["good battery"], ["weak speaker"]]),
        ("- bright screen\n- loud fan", [["bright screen"], ["loud fan"]]),
        ("The lid does not\nseal at all.", [["The lid does not seal at all."]]),
        ("屏幕很好看，但是电池不耐用。不推荐。", [["屏幕很好看", "但是电池不耐用。"], ["不推荐。"]]),
        ("👍 !!!", []),
    ],
)
def test_sentences_and_clauses(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Pros:\nweight\n\nCons:\nscreen\nprice\n\nI kept it.",
            {"weight": 1, "screen": -1, "price": -1, "I kept it": 0},
        ),
        ("PROS weight CONS screen", {"weight": 1, "screen": -1}),
        ("Nice. Cons: screen. Overall, fine.", {"Nice": 0, "screen": -1, "fine": 0}),
        ("**What I don't like**\n\n- screen\n\n- price", {"screen": -1, "price": -1}),
        ("Vorteile: Gewicht\nNachteile - Akku", {"Gewicht": 1, "Akku": -1}),
        ("优点：屏幕\n缺点：电池", {"屏幕": 1, "电池": -1}),
        ("Cons: none so far", {"none so far": 0}),
        ("Pros and cons:\nscreen", {"screen": 0}),
        ("My Buds Pro: too quiet", {"My Buds Pro: too quiet": 0}),
        ("Good\nscreen cracked", {"Good": 0, "screen cracked": 0}),
    ],
)
def test_a_heading_governs_what_stands_under_it(text, expected):
    assert sides(text) == expected


@pytest.mark.parametrize(
    ("text", "language"),
    [(THOROUGH, "en"), (GERMAN, "de"), ("Sehr gut", "de"), ("很好用", "zh"), ("Ok ok", "en"), ("👍", "en"), ("", "en")],
)
def test_language(text, language):
    assert read_document(Review("", text)).language == language


@given(st.lists(st.text() | st.sampled_from(["word " * 90, "字" * 150, "\u00ad" * 250, "ﷺ", "Cons:", "\r\n", " but "])))
def test_every_clause_can_be_quoted(parts):
    text = "".join(parts)
    for clause in read_document(Review("", text)).clauses:
        assert 0 < len(clause.quote()) <= 200
        assert clause.quote() in text


def test_only_the_first_20000_characters_are_read():
    opening = "It is fine. ".ljust(20_000)
    assert scored(f"{opening}The charger caught fire.") == scored(opening)
