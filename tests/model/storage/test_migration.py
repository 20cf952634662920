"""A model that version 0.1.0 stored, in format 1. The expected values are those which that version gave."""

import numpy as np
import pytest

from reviewrank_model.storage import store
from reviewrank_model.storage.model_file import FORMAT, load_model
from reviewrank_model.text.words import words_of
from tests.support.shipped_model import FORMAT_1, analyser_of, scored
from tests.support.voted_reviews import made_up_reviews, write_reviews

NAME = "2024-10-04-06d312a8"


@pytest.fixture
def stored(home):
    (home / "models").mkdir()
    (home / "models" / f"{NAME}.npz").write_bytes(FORMAT_1.read_bytes())
    (home / "models" / "history.txt").write_text(f"{NAME}\n")
    yield
    assert store.model_path(NAME).read_bytes() == FORMAT_1.read_bytes()


@pytest.mark.parametrize(
    ("text", "gain", "votes"),
    [
        ("The battery lasted 9 hours on a charge.", 0.384909, 0.110134),
        ("My aunt said hello to me this morning.", 0.295194, -0.001102),
    ],
)
def test_its_gain_and_vote_weights_stay_in_force(text, gain, votes):
    model = load_model(FORMAT_1)
    words = model.lexicon.number_words(words_of(text))
    weights = [model.votes.words[words], model.votes.pairs[model.lexicon.number_pairs(words)]]
    assert scored(text, analyser=analyser_of(model)).gain == gain
    assert np.sum(weights, dtype=float) == pytest.approx(votes, abs=1e-6)


def test_its_dictionary_weights_stay_in_force():
    """In this model sound is a phone's heaviest feature, and InfoRank gives the heaviest of ten 12.24."""
    assert scored("The speaker sounds tinny.", analyser=analyser_of(load_model(FORMAT_1))).information == 12.24


def test_it_keeps_its_name_card_and_history_and_says_what_the_sentence_model_supplies(stored, reviewrank):
    shown = reviewrank("model").stdout
    assert shown.startswith(f"Model: {NAME}\n")
    assert "| A sentence's usefulness | Learned from this data |" in shown
    assert "This model is of format 1, and its file is left as it is. The sentence model now supplies" in shown
    assert reviewrank("model", "rollback").stdout.startswith("Now using shipped")
    assert reviewrank("model", "use", NAME).stdout == f"Now using {NAME}\n"


def test_a_refresh_builds_on_it(stored, reviewrank, tmp_path):
    assert reviewrank("refresh", write_reviews(tmp_path / "new.jsonl", made_up_reviews(2)), "--force").exit_code == 0
    refreshed, text = load_model(store.current_model_path()), "The battery lasted 9 hours on a charge."
    assert refreshed.stored_format == FORMAT
    assert f"Kept from {NAME}" in refreshed.card
    assert scored(text, analyser=analyser_of(refreshed)) == scored(text, analyser=analyser_of(load_model(FORMAT_1)))
