"""Shops on the real libraries behave the same with the extension as without it."""

import os

import pytest

from tests.support.compared_shops import OFF_HOST, SHOPS, bundle_shops, compare

# Set REVIEWRANK_SEEDS=20, say, to look further.
SEEDS = range(int(os.environ.get("REVIEWRANK_SEEDS", "1")))


@pytest.fixture(scope="module")
def bundles(tmp_path_factory):
    return bundle_shops(tmp_path_factory.mktemp("shops"))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", SHOPS)
def test_the_shopper_sees_the_same_reviews_and_each_control_acts_on_the_same_one(browser, bundles, name, seed):
    browser.configure(offSites=[OFF_HOST])
    page = compare(lambda html, url: browser.open(html, url, state=None), name, bundles, seed)

    sent = [[review["text"] for review in request["reviews"]] for request in browser.rank_requests()]
    assert all(len(set(texts)) == len(texts) for texts in sent)
    if name.startswith(("slick", "owl", "swiper")):
        assert [len(texts) for texts in sent] == [6]
        assert page.inner_text("reviewrank-bar .summary b") == "6 reviews ranked"
