"""ReviewRank runs by itself on the named shops and on sites that the shopper has allowed, and nowhere else."""

import json
from html import escape

import pytest

from tests.support.browser import SHOP_URL, wait_for_state
from tests.support.living_shop import (
    URL,
    WIDGET_URL,
    add_reviews,
    expect_ranked,
    page_around,
    page_of,
    page_with_widget,
    review,
    reviews,
)
from tests.support.servers import wait_until

ALLOWED_URL = "https://allowed.example/product"
STATE = "document.documentElement.dataset.reviewrankState"


@pytest.fixture(scope="module")
def module_browser(start_browser, server):
    """The manifest as it ships, after "Always on this site" on one site."""
    with start_browser(server.port, everywhere=False, granted=["*://allowed.example/*"]) as browser:
        wait_until(lambda: browser.console.evaluate("chrome.scripting.getRegisteredContentScripts()"))
        yield browser


def report(browser, page):
    return browser.ask_background(type="tab-status", tabId=browser.tab_id(page))


def expect_untouched(browser, *frames):
    """A named shop that is opened later, and ranked, shows that there has been time enough."""
    sent = len(browser.rank_requests())
    browser.open(page_of(reviews(3)), URL.replace(".com", ".de"))
    assert [frame.evaluate(STATE) for frame in frames] == [None] * len(frames)
    assert len(browser.rank_requests()) == sent + 1


def test_named_and_allowed_sites_run_by_themselves(browser, server):
    for url, access in [(URL, "named"), (ALLOWED_URL, "always")]:
        page = browser.open(page_of(reviews(5)), url)
        expect_ranked(page, server, reviews(5))
        assert report(browser, page).items() >= {"access": access, "state": "ranked", "ranked": 5}.items()
    assert len(browser.rank_requests()) == 2
    expect_untouched(browser, browser.open(page_of(reviews(5)), "https://blog.allowed.example/", None))


def test_the_popup_runs_it_once_on_any_other_site(browser, server):
    page = browser.open(page_of(reviews(5)), SHOP_URL, None)
    expect_untouched(browser, page)
    browser.click_toolbar(page)
    expect_ranked(page, server, reviews(5))
    assert report(browser, page).items() >= {"access": "once", "origin": "*://shop.example/*"}.items()

    add_reviews(page, [review(5)])
    expect_ranked(page, server, reviews(6))
    assert [len(request["reviews"]) for request in browser.rank_requests()] == [3, 5, 6]


def test_the_browsers_own_pages_are_reported_as_closed(browser):
    assert report(browser, browser.open(url="chrome://version/", state=None)) is None


def test_a_widgets_frame_goes_by_the_shop_around_it(browser, server):
    browser.files[WIDGET_URL] = page_of(reviews(5))
    page = browser.open(page_with_widget(), ALLOWED_URL, "no-reviews")
    expect_ranked(page.frames[1], server, reviews(5))
    assert report(browser, page).items() >= {"site": "allowed.example", "state": "ranked", "ranked": 5}.items()
    browser.configure(offSites=["allowed.example"])
    wait_for_state(page.frames[1], "off")


def test_a_widgets_frame_on_another_site_waits_for_the_popup(browser, server):
    browser.files[WIDGET_URL] = page_of(reviews(5))
    page = browser.open(page_with_widget(), SHOP_URL, None)
    expect_untouched(browser, *page.frames)
    browser.click_toolbar(page)
    expect_ranked(page.frames[1], server, reviews(5))

    browser.console.evaluate("chrome.extension.getViews({type: 'popup'}).forEach((popup) => popup.close())")
    browser.files[WIDGET_URL] = page_of(reviews(5, first=10))
    page.frames[1].goto(f"{WIDGET_URL}?page=2")
    expect_ranked(page.frames[1], server, reviews(5, first=10))


@pytest.mark.parametrize(
    "frame",
    [
        f'<iframe srcdoc="{escape(page_of(reviews(5)))}"></iframe>',
        f"<iframe id='widget'></iframe><script>item('widget').contentDocument.body.innerHTML = "
        f"{json.dumps(page_of(reviews(5)).partition('<body>')[2])}</script>",
    ],
    ids=["srcdoc", "blank"],
)
def test_a_widget_in_a_frame_without_an_address(browser, server, frame):
    page = browser.open(page_around(frame), ALLOWED_URL, "no-reviews")
    expect_ranked(page.frames[1], server, reviews(5))


def test_a_second_injection_leaves_the_running_script_in_charge(browser):
    """Opening the popup while a page loads injects the script, and then the browser does so too."""
    page = browser.open(page_of(reviews(5)), ALLOWED_URL)
    bar = page.query_selector("reviewrank-bar")
    inject = "tabId => chrome.scripting.executeScript({target: {tabId}, files: ['/dist/content.js']})"
    browser.console.evaluate(inject, browser.tab_id(page))
    assert bar.evaluate("bar => bar.isConnected")
    assert report(browser, page)["state"] == "ranked"
