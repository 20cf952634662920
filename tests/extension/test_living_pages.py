"""Pages that keep changing end ranked, at no more cost than the change needs."""

import pytest

from tests.support.browser import wait_for_state
from tests.support.living_shop import (
    URL,
    add_reviews,
    card,
    cards,
    expect_ranked,
    ids,
    page_around,
    page_of,
    replace_list,
    review,
    reviews,
    shown,
)
from tests.support.servers import wait_until

NOISE = """<p id="clock"></p><div id="slides"></div><script>
let ticks = 0;
setInterval(() => {
  item('clock').textContent = `Ends in ${9999 - ++ticks} s`;
  item('slides').innerHTML = `<p>${['Free delivery', 'New in audio', 'Gift cards'][ticks % 3]} for members</p>`;
  item('advert').replaceWith(parse(`<li id="advert">Offer ${ticks % 2 ? 'of the day' : 'of the week'}</li>`));
  item('slides').style.opacity = 0.5 + ticks % 5 / 10;
}, 20);
</script>"""
# Each scan starts with one walk over the document's elements, in search of shadow roots.
COUNT_SCANS = """globalThis.scans = 0;
document.createTreeWalker = (root, show) => {
  if (root === document && show === NodeFilter.SHOW_ELEMENT) scans++;
  return Document.prototype.createTreeWalker.call(document, root, show);
};"""


def content_script(page):
    """A function that evaluates JavaScript beside the content scripts."""
    session = page.context.new_cdp_session(page)
    worlds = []
    session.on("Runtime.executionContextCreated", lambda event: worlds.append(event["context"]))
    session.send("Runtime.enable")
    top = session.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
    ours = [world for world in worlds if world["origin"].startswith("chrome-extension:")]
    world = next(world["id"] for world in ours if world["auxData"]["frameId"] == top)
    return lambda code: session.send("Runtime.evaluate", {"expression": code, "contextId": world})["result"].get(
        "value"
    )


def test_late_reviews_show_more_and_next_page_end_ranked(browser, server):
    page = browser.open(page_of([]), URL, "no-reviews")
    assert browser.rank_requests() == []
    expect_ranked(page, server, replace_list(page, reviews(5)))

    add_reviews(page, reviews(5, first=5))
    expect_ranked(page, server, reviews(10))

    expect_ranked(page, server, replace_list(page, reviews(6, first=20)))
    assert [len(request["reviews"]) for request in browser.rank_requests()] == [5, 10, 16], "with the last page"


def test_in_page_navigation_and_the_back_button(browser, server):
    page = browser.open(page_of(reviews(6)), URL)
    page.evaluate(
        """() => {
          const main = document.querySelector('main'), kept = list();
          addEventListener('popstate', () => main.replaceChildren(kept));
          history.pushState(null, '', '/cart');
          main.replaceChildren('Your cart is empty');
        }"""
    )
    wait_for_state(page, "no-reviews")
    assert page.locator("reviewrank-bar").count() == 0
    page.go_back()
    expect_ranked(page, server, reviews(6))

    browser.files["https://www.amazon.com/help"] = page_around("Help")
    page.goto("https://www.amazon.com/help")
    page.go_back()
    expect_ranked(page, server, reviews(6))


def test_expanded_text_is_scored_again_and_a_preview_is_not_poor(browser, server):
    cut = {**review(9), "text": "I have had this for a good while now, and after all that time I must say that the..."}
    html = page_of([*reviews(2), cut]).replace("that the...</p>", "that the... <a href='#'>Read more</a></p>")
    page = browser.open(html, URL)
    assert page.get_attribute("#r9", "data-reviewrank-category") == "preview"

    page.evaluate("text => { item('r9').querySelector('p').firstChild.data = text }", review(9)["text"])
    page.evaluate("item('r9').querySelector('a').remove()")
    expect_ranked(page, server, [*reviews(2), review(9)])
    assert page.get_attribute("#r9", "data-reviewrank-category") != "preview"


def test_a_list_that_the_shop_draws_again_gets_its_badges_back_unsent(browser, server):
    page = browser.open(page_of(reviews(6)), URL)
    page.evaluate("item('r2').querySelector('reviewrank-badge').remove()")
    expect_ranked(page, server, reviews(6))
    expect_ranked(page, server, replace_list(page, reviews(6)))
    assert len(browser.rank_requests()) == 1


def test_reviews_in_a_shadow_root_that_is_attached_late(browser, server):
    page = browser.open(page_around('<div id="widget"></div>'), state="no-reviews")
    root = "item('widget').shadowRoot"
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    page.evaluate("html => { item('widget').attachShadow({mode: 'open'}).innerHTML = html }", cards(reviews(5)))
    expect_ranked(page, server, reviews(5), root=root)
    page.evaluate(f"html => {root}.append(parse(html))", card(review(9)))
    expect_ranked(page, server, [*reviews(5), review(9)], root=root)


def test_a_noisy_page_is_neither_searched_nor_sent_again(browser, server):
    page = browser.open(page_of(reviews(6), after=NOISE).replace("</ul>", '<li id="advert"></li></ul>'), URL)
    inside = content_script(page)
    inside(COUNT_SCANS)
    start = page.evaluate("ticks")
    page.wait_for_function(f"() => ticks > {start} + 100")
    assert inside("scans") <= 6
    assert len(browser.rank_requests()) == 1

    add_reviews(page, [review(9)])
    expect_ranked(page, server, [*reviews(6), review(9)])
    assert inside("scans") > 0


def test_a_slow_reply_for_an_old_list_is_dropped(browser, server):
    page = browser.open(page_of(reviews(5)), URL)
    held = []
    with browser.context.route(f"{server.url}/v1/rank", lambda route: held.append(route)):
        page.evaluate("text => { item('r1').querySelector('p').textContent = text }", review(19)["text"])
        wait_until(lambda: page.evaluate("1") and held)
        assert [entry["id"] for entry in shown(page) if not entry["badges"] and entry["score"] is None] == ["r1"]

        newer = replace_list(page, reviews(5, first=24))
        wait_until(lambda: page.evaluate("1") and len(held) == 2)
        held[1].continue_()
        expect_ranked(page, server, newer)
        with browser.context.expect_event("requestfinished"):
            held[0].continue_()
        browser.ask_background(type="status")  # Follows the old reply through the background.
    expect_ranked(page, server, newer)


@pytest.mark.parametrize(
    "show_more",
    [
        "html => { list().innerHTML += html }",
        "html => { document.body.replaceWith(document.body.cloneNode(true)); list().append(parse(html)) }",
    ],
    ids=["innerHTML", "snapshot"],
)
def test_copies_of_ranked_reviews_are_ranked_and_restored_like_the_originals(browser, server, show_more):
    browser.configure(fold=True)
    page = browser.open(page_of(reviews(10)), URL)
    page.evaluate(show_more, cards(reviews(3, first=17)))
    page.wait_for_selector("#r19[data-reviewrank-score]", state="attached")
    browser.configure(fold=False)
    expect_ranked(page, server, [*reviews(10), *reviews(3, first=17)])
    assert (page.locator("reviewrank-bar").count(), page.locator("#list > :visible").count()) == (1, 13)

    browser.configure(offSites=["www.amazon.com"])
    wait_for_state(page, "off")
    assert ids(shown(page)) == ids([*reviews(10), *reviews(3, first=17)])
    assert "reviewrank" not in page.inner_html("body")


def test_a_list_that_a_click_reveals(browser, server):
    tabs = "<button id='tab' onclick='list().hidden = false'>Reviews</button>"
    page = browser.open(page_of(reviews(6), tabs).replace('id="list"', 'id="list" hidden'), URL, None)
    page.click("#tab")
    expect_ranked(page, server, reviews(6))


def test_the_scripts_of_a_former_version_let_go_of_the_page(start_browser, server):
    with start_browser(server.port) as browser:
        taken_over, abandoned = (browser.open(page_of(reviews(6)), f"{URL}?tab={tab}") for tab in (1, 2))
        browser.update_extension()
        abandoned.click("h1")
        wait_for_state(abandoned, "off")
        assert abandoned.inner_html("#list") == cards(reviews(6))

        former_bar = taken_over.query_selector("reviewrank-bar")
        browser.click_toolbar(taken_over)
        wait_until(lambda: not former_bar.evaluate("bar => bar.isConnected"))
        expect_ranked(taken_over, server, reviews(6))
        browser.configure(sort="shop")
        expect_ranked(taken_over, server, reviews(6), order=ids(reviews(6)))
