"""Periods and trends."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import fisher_exact

from reviewrank.report.timeline import Change, Share, Span, Timeline, as_date


def day(text):
    return (date.fromisoformat(text) - date(1970, 1, 1)).days


@pytest.mark.parametrize(
    ("dates", "periods"),
    [
        ([], {}),
        (["2023-12-31", "2024-02-01"], {"Dec 2023": 1, "Jan 2024": 0, "Feb 2024": 1}),
        (["2023-03-31", "2024-03-01"], {"Q1 2023": 1, "Q2 2023": 0, "Q3 2023": 0, "Q4 2023": 0, "Q1 2024": 1}),
        (["2021-01-01", "2024-01-01"], {"2021": 1, "2022": 0, "2023": 0, "2024": 1}),
    ],
)
def test_periods_are_the_shortest_that_fit(dates, periods):
    timeline = Timeline(dict(enumerate(map(day, dates))), 0)
    assert dict(zip(timeline.labels, timeline.count(range(9)), strict=True)) == periods


def test_a_stray_old_date_goes_into_the_first_period():
    timeline = Timeline(dict(enumerate(map(day, ["1970-01-01"] + ["2024-12-01"] * 20))), 0)
    assert (timeline.labels[0], timeline.count(range(21))) == ("≤Jan 2024", [1, *[0] * 10, 20])


@pytest.mark.parametrize(("first", "recent_from"), [("2015-01-01", "2023-01-01"), ("2023-12-01", "2023-12-16")])
def test_recent_is_the_last_year_or_the_later_half(first, recent_from):
    assert str(as_date(Span(day(first), day("2023-12-31")).recent_from)) == recent_from


@pytest.mark.parametrize(
    ("earlier", "recent", "trend"),
    [
        ((0, 3), (2, 2), None),
        ((0, 0), (50, 50), None),
        ((2, 100), (9, 30), "rising"),
        ((9, 30), (2, 100), "falling"),
        ((5000, 25_000), (6000, 25_000), None),
    ],
)
def test_a_trend_needs_enough_reviews_and_a_change_that_matters(earlier, recent, trend):
    assert Change(Share(*earlier), Share(*recent)).trend == trend


@given(st.tuples(*[st.integers(1, 30)] * 4))
def test_a_rise_agrees_with_fishers_exact_test(counts):
    a, b, c, d = counts
    expected = fisher_exact([[a, b], [c, d]], "greater").pvalue < 0.01 and a / (a + b) >= 1.5 * (c / (c + d))
    assert (Change(Share(c, c + d), Share(a, a + b)).trend == "rising") == expected
