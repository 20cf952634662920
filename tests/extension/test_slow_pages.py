"""A page whose scores are slow to come says that it is working, and is reordered once."""

import contextlib

from playwright.sync_api import expect

from tests.support.browser import wait_for_state
from tests.support.living_shop import URL, add_reviews, best_first, expect_ranked, ids, in_sight, page_of, reviews
from tests.support.servers import wait_until
from tests.support.varied_shop import bar

WORKING = "Ranking the reviews…"
RECORD_ORDERS = """() => {
  window.orders = new Set();
  const top = (card) => card.getBoundingClientRect().top;
  (function record() {
    orders.add([...list().children].sort((a, b) => top(a) - top(b)).map(({id}) => id).join());
    requestAnimationFrame(record);
  })();
}"""


@contextlib.contextmanager
def replies_held(browser, server):
    """Gives the list of the requests to rank, which are answered when the block ends."""
    held = []
    with browser.context.route(f"{server.url}/v1/rank", lambda route: held.append(route)):
        yield held
        for route in held:
            route.continue_()


def test_it_says_that_it_is_working_and_reorders_once_though_reviews_come_meanwhile(browser, server):
    with replies_held(browser, server) as held:
        page = browser.open(page_of(reviews(5)), URL, "working")
        expect(page.get_by_text(WORKING)).to_be_visible()
        add_reviews(page, reviews(3, first=5))
        page.evaluate(RECORD_ORDERS)
        wait_until(lambda: page.evaluate("1") and len(held) == 2)
    expect_ranked(page, server, reviews(8))
    expect(page.get_by_text(WORKING)).to_have_count(0)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate("[...orders]") == [",".join(ids(reviews(8))), ",".join(best_first(server, reviews(8)))]


def test_while_more_reviews_are_scored_the_bar_says_so_and_the_others_keep_their_order(browser, server):
    page = browser.open(page_of(reviews(5)), URL)
    with replies_held(browser, server) as held:
        add_reviews(page, reviews(3, first=5))
        expect(bar(page)).to_contain_text(WORKING)
        assert in_sight(page) == [*best_first(server, reviews(5)), "r5", "r6", "r7"]
        wait_until(lambda: page.evaluate("1") and held)
    expect(bar(page)).to_contain_text("8 reviews ranked")


def test_turning_it_off_while_it_works_leaves_no_trace(browser, server):
    with replies_held(browser, server):
        page = browser.open(page_of(reviews(5)), URL, "working")
        expect(page.get_by_text(WORKING)).to_be_visible()
        browser.configure(offSites=["www.amazon.com"])
        wait_for_state(page, "off")
    expect(page.locator("reviewrank-working")).to_have_count(0)
