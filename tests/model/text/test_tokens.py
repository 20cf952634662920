"""The tokeniser, and the lookups that are built on its keys."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reviewrank_model.text.key_table import KeyTable
from reviewrank_model.text.phrases import IGNORED, Phrases
from reviewrank_model.text.tokens import tokenise


def words(text):
    tokens = tokenise([text])
    return tokens.spell(np.arange(len(tokens.keys)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Café CAFÉ ｃａｆｅ", ["cafe"] * 3),
        ("don’t don't do n't", ["don't"] * 3),
        ("3.5 1,200 $19.99 20€ 128GB", ["0", "0", "$", "$", "128gb"]),
        ("well-made,light😀\ud83d'quoted'", ["well", "made", "light", "quoted"]),
        ("", []),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


def test_sentences_end_at_stops_and_never_run_into_the_next_review():
    tokens = tokenise(["It is 3.5 mm thick. Really!Yes\nno, not so", "", "next one"])
    assert tokens.sentence_lengths.tolist() == [5, 1, 1, 3, 2]
    assert tokens.lengths.tolist() == [10, 0, 2]


def test_the_longest_phrase_wins_and_none_crosses_punctuation():
    tokens = tokenise(["Fire tablet on FIRE. Battery-life, battery. Life", "battery"])
    found = Phrases({"fire": 0, "fire tablet": IGNORED, "battery": 1, "battery life": 2}).find(tokens)
    assert tokens.quote(found.first, found.stop) == ["FIRE", "Battery-life", "battery", "battery"]
    assert found.label.tolist() == [0, 2, 1, 1]


KEYS = st.integers(0, 2**64 - 1) | st.integers(0, 20) | st.integers(2**64 - 20, 2**64 - 1)


@given(st.lists(KEYS, unique=True), st.lists(KEYS))
def test_the_key_table_agrees_with_a_list(known, others):
    found = KeyTable(np.array(known, np.uint64)).find(np.array(known + others, np.uint64))
    assert found.tolist() == [known.index(key) if key in known else -1 for key in known + others]
