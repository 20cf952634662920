"""A floor under what the shipped models understand, so that a worse one cannot land unnoticed.

No model gets every case right, and a new one may miss others than the last did. So each test allows a few misses.
"""

import tomllib
from itertools import product
from pathlib import Path

import pytest

from reviewrank_model.training.encoder.labels import read_texts
from tests.support.shipped_model import scored

CASES = tomllib.loads(Path(__file__).with_name("quality.toml").read_text("utf-8"))


def notices_of(text):
    return set(scored(text, title=None).flags) & CASES["notices"].keys()


def assert_few(missed, cases, share):
    assert len(missed) <= share * len(cases), missed


@pytest.mark.parametrize("notice", CASES["notices"])
def test_reports_get_their_notice(notice):
    texts = CASES["notices"][notice]
    assert_few([text for text in texts if notice not in notices_of(text)], texts, 0.2)


def test_negations_suppositions_and_look_alikes_get_no_notice():
    assert_few([text for text in CASES["no_notice"] if notices_of(text)], CASES["no_notice"], 0.25)


def test_something_specific_beats_empty_words():
    pairs = CASES["better_and_worse"]
    assert_few([pair for pair in pairs if scored(pair[0]).helpfulness <= scored(pair[1]).helpfulness], pairs, 0.15)


def test_one_concrete_observation_beats_a_paragraph_of_verdicts():
    folder = Path(__file__).parents[2] / "labels/contrasts"
    concrete, empty = (
        [scored(text, title=None).helpfulness for text in read_texts(folder / name)]
        for name in ("concrete.txt", "empty.txt")
    )
    pairs = list(product(concrete, empty))
    assert_few([(better, worse) for better, worse in pairs if better <= worse], pairs, 0.12)


def test_features_count_in_their_right_sense_and_with_their_sign():
    def signs(dictionary, text):
        return {feature.name: feature.polarity for feature in scored(text, dictionary=dictionary).features}

    cases = CASES["features"]
    assert_few([(text, signs(name, text)) for name, text, wanted in cases if signs(name, text) != wanted], cases, 0.3)
