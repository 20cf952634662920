"""Words, and the phrases that are found among them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reviewrank_model.text.normalise import normalise
from reviewrank_model.text.phrases import IGNORED, Phrases
from reviewrank_model.text.words import find_words, word_spans, words_of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Café CAFÉ ｃａｆｅ", ["cafe"] * 3),
        ("don’t don't do n't", ["don't"] * 3),
        ("3.5 1,200 $19.99 20€ 128GB", ["0", "0", "$", "$", "128gb"]),
        ("well-made;light😀\ud83d'quoted'!", ["well", "made", ",", "light", "quoted", "."]),
        ("电池ok बैटरी", ["电", "池", "ok", "बैटरी"]),
        ("", []),
    ],
)
def test_words(text, expected):
    assert words_of(text) == expected


@given(st.text(st.characters() | st.sampled_from("İß n't.")))
def test_every_word_has_a_place_in_the_text(text):
    text = normalise(text).text
    spans = word_spans(text)
    assert len(spans) == len(find_words(text))
    assert all(0 <= start < end <= len(text) for start, end in spans)


def test_the_longest_phrase_wins_and_none_crosses_punctuation():
    words = words_of("Fire tablet on FIRE. Battery-life, battery. Life")
    found = Phrases({"fire": 0, "fire tablet": IGNORED, "battery": 1, "battery life": 2}).find(words)
    assert [(words[first:stop], label) for first, stop, label in found] == [
        (["fire"], 0),
        (["battery", "life"], 2),
        (["battery"], 1),
    ]
