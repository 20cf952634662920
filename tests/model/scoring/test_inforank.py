"""InfoRank, against values worked out apart from this code, and its three properties."""

from itertools import product

import numpy as np
import pytest

from reviewrank_model.scoring.inforank import category, information, review_polarity

TEN = np.arange(1, 11)


def information_of(found, repeats=0, sentences=1):
    mentions = np.isin(TEN, found).astype(int)
    mentions[-1] += repeats
    return information(mentions.tolist(), TEN.tolist(), sentences)


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ([], 0),
        ([1], 5.03),
        ([10], 12.24),
        ([10, 9, 8], 36.19),
        ([10, 7, 4, 1], 38.54),
        ([10, 9, 8, 7, 6], 59.22),
        (TEN, 100),
    ],
)
def test_known_values(found, expected):
    assert information_of(found) == pytest.approx(expected, abs=0.005)


def test_repeats_count_against_a_long_review_only():
    assert information_of([10, 9, 8, 7, 6], repeats=30, sentences=20) == pytest.approx(52.14, abs=0.005)
    assert information_of([10, 9, 8, 7, 6], repeats=30, sentences=19) == pytest.approx(59.22, abs=0.005)


def test_categories_begin_at_35_and_50():
    categories = list(map(category, [0, 34.99, 35, 49.99, 50, 100]))
    assert categories == ["poor"] * 2 + ["average"] * 2 + ["informative"] * 2


def test_a_reviews_polarity_follows_the_heavier_features():
    signs = np.array([[1, 1, -1], [-1, 0, 1], [1, -1, 0], [0, 0, 0]])
    assert [np.sign(review_polarity(own, [1, 2, 3])) for own in signs] == [0, 1, -1, 0]


@pytest.fixture(params=[8, 9, 10, 12])
def every_set(request):
    """Every set of features as a row, the lightest feature first."""
    return np.array(list(product([0, 1], repeat=request.param)))


def scores(mentions, sentences=1):
    return np.array([information(row, range(1, len(row) + 1), sentences) for row in mentions.tolist()])


def test_a_new_feature_never_lowers_it(every_set):
    for feature in range(every_set.shape[1]):
        more = every_set.copy()
        more[:, feature] = 1
        assert (scores(more) >= scores(every_set) - 1e-9).all()


def test_a_heavier_feature_never_counts_for_less(every_set):
    for feature in range(every_set.shape[1] - 1):
        lighter = every_set[(every_set[:, feature] == 1) & (every_set[:, feature + 1] == 0)]
        heavier = lighter.copy()
        heavier[:, feature : feature + 2] = [0, 1]
        assert (scores(heavier) >= scores(lighter) - 1e-9).all()


@pytest.mark.parametrize("times", [2, 5, 100])
@pytest.mark.parametrize("sentences", [1, 100])
def test_repeating_never_raises_it(every_set, times, sentences):
    assert (scores(every_set * times, sentences) <= scores(every_set, sentences) + 1e-9).all()
