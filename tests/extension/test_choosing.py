"""The rules of "Start with these" and of folding, on generated pages of scores."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.browser import ROOT

UNFIT = {"free-product", "not-used-yet", "chatbot-wording", "duplicate", "stuffing"}
CHOOSE = """(entries) => {
  const reviews = entries.map(({ rating, preview, features, ...score }, id) => (
    { id, rating, preview, score: { ...score, features: features.map((name) => ({ name })) } }));
  const best = reviews.toSorted((a, b) => b.score.helpfulness - a.score.helpfulness);
  return {
    picks: choosePicks(best).map(({ review }) => review.id),
    folded: chooseFolded([{ reviews }], best, []).map(({ id }) => id),
  };
}"""


def pages(scores, flags, most):
    review = st.fixed_dictionaries(
        {
            "helpfulness": scores,
            "rating": st.integers(1, 5),
            "preview": st.sampled_from([False, False, False, True]),
            "features": st.lists(st.sampled_from("abcdefghij"), max_size=4, unique=True),
            "flags": st.lists(st.sampled_from(flags), max_size=1) if flags else st.just([]),
        }
    )
    return st.lists(review, min_size=4, max_size=most, unique_by=lambda entry: entry["helpfulness"])


def best_first(reviews):
    return sorted(range(len(reviews)), key=lambda number: -reviews[number]["helpfulness"])


@pytest.fixture(scope="module")
def choose(module_browser):
    page = module_browser.context.new_page()
    for name in ("review-traits", "choose-picks", "choose-folded"):
        page.add_script_tag(path=ROOT / "extension" / "content" / "ui" / f"{name}.js")
    return lambda reviews: page.evaluate(CHOOSE, reviews)


@settings(max_examples=100)
@given(pages(st.integers(0, 100), ["safety", *sorted(UNFIT)], 15))
def test_folding_takes_only_low_scores_and_never_what_must_be_seen(choose, reviews):
    best = best_first(reviews)
    spared = {0, 1, 2, *best[:3], *[number for number in best if reviews[number]["rating"] <= 2][:1]}
    spared |= {number for number in best if reviews[number]["preview"] or "safety" in reviews[number]["flags"]}
    assert set(choose(reviews)["folded"]) == {n for n in best if reviews[n]["helpfulness"] <= 33} - spared


@settings(max_examples=100)
@given(pages(st.integers(40, 100), ["safety", *sorted(UNFIT)], 15))
def test_picks_hold_every_safety_report_and_the_best_critical_review_and_nothing_unfit(choose, reviews):
    picks = choose(reviews)["picks"]
    reports = {number for number, review in enumerate(reviews) if "safety" in review["flags"]}
    fit = [number for number in best_first(reviews) if not UNFIT & set(reviews[number]["flags"])]
    assert len(set(picks)) == len(picks)
    assert reports | set([number for number in fit if reviews[number]["rating"] <= 2][:1]) <= set(picks) <= set(fit)
    assert len(picks) >= min(2, len(fit))
    assert len(set(picks) - reports) <= 3


@settings(max_examples=100)
@given(pages(st.integers(40, 100), [], 10))
def test_no_other_three_reviews_cover_more_than_the_picks(choose, reviews):
    def covered(group):
        return len({name for number in group for name in reviews[number]["features"]})

    critical = {*[number for number in best_first(reviews) if reviews[number]["rating"] <= 2][:1]}
    rivals = [group for group in itertools.combinations(range(len(reviews)), 3) if critical <= set(group)]
    assert covered(choose(reviews)["picks"]) == max(map(covered, rivals))
