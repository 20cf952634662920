"""Reviews that load while the shopper is far down the list."""

from playwright.sync_api import expect

from tests.support.living_shop import (
    URL,
    add_reviews,
    best_first,
    card,
    expect_ranked,
    ids,
    page_of,
    reviews,
)
from tests.support.servers import wait_until

TALL = "<style>li { min-height: 400px }</style>"
WATCH_LAST_CARD = """batches => {
  window.loads = 0;
  const observer = new IntersectionObserver(([entry]) => {
    if (!entry.isIntersecting) return;
    observer.disconnect();
    if (loads === batches.length) return;
    list().append(parse(batches[loads++]));
    observer.observe(list().lastElementChild);
  }, {threshold: 0.5});
  observer.observe(list().lastElementChild);
}"""
TO_THE_END = "scrollTo(0, document.body.scrollHeight)"


def worst_first(server, some):
    order = best_first(server, some)
    return sorted(some, key=lambda entry: -order.index(entry["id"]))


def test_infinite_scroll_that_watches_its_last_card_goes_on_loading_as_the_shopper_does(browser, server):
    # Each batch is better than all before it, so its last card is ranked first, far above the shopper.
    some = worst_first(server, reviews(18))
    page = browser.open(page_of(some[:6], TALL), URL)
    page.evaluate(TO_THE_END)
    page.evaluate(WATCH_LAST_CARD, ["".join(map(card, some[start : start + 6])) for start in (6, 12)])
    page.mouse.move(300, 300)
    for loads in (1, 2):

        def scroll_on(loads=loads):
            page.mouse.wheel(0, 200)
            return page.evaluate("loads") >= loads

        wait_until(scroll_on)
    expect_ranked(page, server, some)


def test_new_reviews_above_the_window_are_announced_and_can_be_visited(browser, server):
    some = worst_first(server, reviews(10))
    page = browser.open(page_of(some[:8], TALL), URL)
    page.evaluate(TO_THE_END)
    add_reviews(page, some[8:])

    notice = page.locator("reviewrank-bar .toast")
    expect(notice).to_contain_text("2 new reviews are ranked further up.")
    expect(notice).to_be_in_viewport(ratio=1)
    for button, name in zip(["Go to the first", "Next"], ids(some)[:7:-1], strict=True):
        notice.get_by_role("button", name=button).click()
        expect(page.locator(f"#{name} .pill")).to_be_focused()
        expect(page.locator(f"#{name} .pill")).to_be_in_viewport()
    expect(notice).to_be_hidden()


def test_nothing_is_announced_to_a_shopper_who_has_the_new_reviews_ahead(browser, server):
    page = browser.open(page_of(reviews(6), TALL), URL)
    add_reviews(page, reviews(4, first=6))
    expect_ranked(page, server, reviews(10))
    expect(page.locator("reviewrank-bar .toast")).to_be_hidden()
