"""Lists that real React and Vue own, and go on changing after we have ranked their items."""

import json

import pytest

from tests.support.browser import wait_for_state
from tests.support.compared_shops import bundle_apps
from tests.support.living_shop import URL, expect_ranked, ids, page_around, reviews, shown

BUILDS = {
    "react-18": ("react", {"react": "react-18", "react-dom": "react-dom-18"}),
    "react-19": ("react", {}),
    "vue-3": ("vue", {}),
}


@pytest.fixture(scope="module", params=BUILDS)
def app(request, tmp_path_factory):
    source, alias = BUILDS[request.param]
    return bundle_apps(tmp_path_factory.mktemp("app"), [source], alias=alias)[source]


@pytest.fixture
def open_shop(browser, app):
    errors = []

    def open_with(some, **options):
        browser.files["https://www.amazon.com/app.js"] = app
        setup = f"window.mismatches = []; window.options = {json.dumps({'reviews': some, **options})}"
        html = page_around(f'<div id="app"></div><script>{setup}</script><script src="/app.js"></script>')
        page = browser.open(html, URL, "no-reviews")
        page.on("pageerror", lambda error: errors.append(error))
        return page

    yield open_with
    assert errors == []


def show(page, some):
    page.wait_for_function("() => 'show' in shop")
    page.evaluate("reviews => shop.show(reviews)", some)
    return some


def expect_shop_order_when_off(browser, page, some):
    browser.configure(offSites=["www.amazon.com"])
    wait_for_state(page, "off")
    assert ids(shown(page)) == ids(some)


@pytest.mark.parametrize("fragments", [False, True], ids=["plain", "fragments"])
@pytest.mark.parametrize("keyed", [True, False], ids=["keyed", "index-keyed"])
def test_list_stays_ranked_through_the_shops_changes(browser, server, open_shop, keyed, fragments):
    page = open_shop(reviews(6), keyed=keyed, fragments=fragments)
    page.evaluate("shop.render()")
    expect_ranked(page, server, reviews(6))

    page.click("#r4 > button")
    assert page.inner_text("#r4 > button") == "Thanks for r4"

    more, filtered, next_page = reviews(10), reviews(10)[1::2], reviews(7, first=12)
    newer_first = [*reviews(2, first=25), *next_page[:3], *reviews(1, first=29), *next_page[3:]]
    for some in (more, filtered, more, next_page, newer_first):
        expect_ranked(page, server, show(page, some))
    expect_shop_order_when_off(browser, page, newer_first)


@pytest.mark.parametrize("keyed", [True, False], ids=["keyed", "index-keyed"])
def test_the_shops_own_sort_is_kept_and_annotated(browser, server, open_shop, keyed):
    page = open_shop(reviews(8), keyed=keyed, fragments=False)
    page.evaluate("shop.render()")
    expect_ranked(page, server, reviews(8))

    by_stars = show(page, sorted(reviews(8), key=lambda review: review["rating"]))
    expect_ranked(page, server, by_stars, order=ids(by_stars))
    assert len(browser.rank_requests()) == 1


@pytest.mark.parametrize("fragments", [False, True], ids=["plain", "fragments"])
def test_hydration_after_ranking_mixes_up_nothing(browser, server, open_shop, fragments):
    page = open_shop(reviews(8), keyed=True, fragments=fragments)
    page.evaluate("shop.serve()")
    expect_ranked(page, server, reviews(8))

    page.evaluate("window.served = [...list().querySelectorAll('li')]; void shop.hydrate()")
    page.wait_for_function("() => 'show' in shop")
    expect_ranked(page, server, reviews(8))
    assert page.evaluate("mismatches") == []
    assert page.evaluate("served.every((review) => review.isConnected)")
    for review in reviews(8):
        assert page.get_attribute(f"#{review['id']} > i", "class") == f"a-star-{review['rating']}"
    page.click("#r3 > button")
    page.wait_for_selector("#r3 > button:text('Thanks for r3')")

    expect_ranked(page, server, show(page, reviews(9)[2:]))
    expect_shop_order_when_off(browser, page, reviews(9)[2:])
