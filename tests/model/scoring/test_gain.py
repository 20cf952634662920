"""Zhang & Tran's helpfulness gain, against values worked out by hand."""

import numpy as np
import pytest

from reviewrank_model.reading.record import Record
from reviewrank_model.text.words import words_of
from reviewrank_model.training.data.term_counts import count_terms
from reviewrank_model.training.fitting.fit_gain import correct_gain, fit_gain, term_gains
from reviewrank_model.training.fitting.fit_lexicon import fit_lexicon


def voted(text, helpful, total=10):
    return Record(text, helpful_votes=helpful, total_votes=total)


HELPFUL = [voted("The batteries lasted", 9), voted("battery zoom zoom", 7)]
UNHELPFUL = [voted("junk battery", 2), voted("Junk", 6)]  # A share of exactly 0.6 is not helpful.
REVIEWS = HELPFUL + UNHELPFUL
LEXICON = fit_lexicon([review.text.lower() for review in REVIEWS])

# A term in one review or in three splits the four into 1 and 3, so G = 1 - 3/4 * H(1/3) = 0.311278 bits.
# "junk" splits the classes exactly, so G = 1. Equation 7 multiplies by the mean share, or by that less one.
GAINS = {"batteri": 0.311278 * 0.6, "junk": -(1 - 0.4), "last": 0.311278 * 0.9, "zoom": 0.311278 * 0.7}


def gains_of(records):
    counts = count_terms(records)
    return dict(zip(counts.terms, term_gains(counts).tolist(), strict=True))


def scores_of(table, *texts):
    return np.array([table.score(LEXICON.number_words(words_of(text))) for text in texts])


@pytest.fixture
def table():
    return fit_gain(count_terms(REVIEWS), LEXICON, REVIEWS)


def test_gains_of_stems_without_stop_words():
    assert gains_of(REVIEWS) == pytest.approx(GAINS, abs=1e-6)


def test_reviews_with_under_five_votes_do_not_count():
    assert gains_of([*REVIEWS, voted("junk tripod", 4, 4), Record("junk", helpful_votes=50)]) == gains_of(REVIEWS)


def test_the_classes_weigh_the_same_whatever_their_sizes():
    assert gains_of(HELPFUL * 3 + UNHELPFUL) == pytest.approx(GAINS, abs=1e-6)


def test_counts_of_chunks_add_up_to_those_of_the_whole():
    counts = count_terms(REVIEWS[:1]) + count_terms(REVIEWS[1:])
    assert dict(zip(counts.terms, term_gains(counts).tolist(), strict=True)) == gains_of(REVIEWS)


def test_a_score_sums_each_term_once(table):
    scores = scores_of(table, "Zoom, zoom, ZOOM!", "the battery and the batteries lasted", "junk zoom", "tripod", "")
    assert scores == pytest.approx([0.217895, 0.466917, -0.382105, 0, 0], abs=1e-6)


def test_the_threshold_is_the_score_of_the_kth_best_training_review(table):
    assert table.threshold == pytest.approx(0.404662, abs=1e-6)  # "battery zoom zoom", the second of two.
    assert (scores_of(table, "batteries lasted", "zoom", "junk") > table.threshold).tolist() == [True, False, False]


def test_normalised_scores_rise_strictly_and_stay_inside_0_and_1(table):
    normalised = table.normalise(np.array([-1e6, -50, -0.6, 0, 0.4, 50, 1e6]))
    assert (np.diff(normalised) > 0).all()
    assert 0 < normalised[0] < normalised[-1] < 1


def test_a_narrow_corpus_moves_the_gains_only_part_of_the_way(table):
    opposite = [voted("junk", 10), voted("zoom", 0)] * 10_000
    corrected = correct_gain(table, count_terms(opposite), LEXICON)
    assert scores_of(corrected, "junk", "zoom") == pytest.approx([(-0.6 + 1) / 2, (0.217895 - 1) / 2], abs=1e-6)
    assert scores_of(corrected, "lasted") == pytest.approx(scores_of(table, "lasted"))
