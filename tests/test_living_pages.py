"""Pages that keep changing end ranked, at no more cost than the change needs."""

import pytest

from browser import wait_for_state
from living_shop import URL, card, cards, expect_ranked, ids, page_around, page_of, review, reviews, shown
from servers import wait_until

TALL = "<style>li { min-height: 220px }</style>"
NOISE = """<p id="clock"></p><div id="slides"></div><script>
let ticks = 0;
setInterval(() => {
  item('clock').textContent = `Ends in ${9999 - ++ticks} s`;
  item('slides').innerHTML = `<p>${['Free delivery', 'New in audio', 'Gift cards'][ticks % 3]} for members</p>`;
  item('slides').style.opacity = 0.5 + ticks % 5 / 10;
}, 20);
</script>"""


def replace_list(page, some):
    page.evaluate("html => list().replaceChildren(parse(html))", cards(some))
    return some


def top_of(page, name):
    return page.evaluate("name => item(name).getBoundingClientRect().top", name)


def content_script(page):
    """A function that evaluates JavaScript beside the content scripts."""
    session = page.context.new_cdp_session(page)
    worlds = []
    session.on("Runtime.executionContextCreated", lambda event: worlds.append(event["context"]))
    session.send("Runtime.enable")
    world = next(world["id"] for world in worlds if world["origin"].startswith("chrome-extension:"))
    return lambda code: session.send("Runtime.evaluate", {"expression": code, "contextId": world})["result"].get(
        "value"
    )


def test_late_reviews_show_more_and_next_page_end_ranked(browser, server):
    page = browser.open(page_of([]), URL, "no-reviews")
    assert browser.rank_requests() == []
    expect_ranked(page, server, replace_list(page, reviews(5)))

    page.evaluate("html => list().append(parse(html))", cards(reviews(5, first=5)))
    expect_ranked(page, server, reviews(10))

    expect_ranked(page, server, replace_list(page, reviews(6, first=20)))
    assert [len(request["reviews"]) for request in browser.rank_requests()] == [5, 10, 6]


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
    page = browser.open(page_around('<div id="widget"></div>'), URL, "no-reviews")
    root = "item('widget').shadowRoot"
    page.evaluate("html => { item('widget').attachShadow({mode: 'open'}).innerHTML = html }", cards(reviews(5)))
    expect_ranked(page, server, reviews(5), root=root)
    page.evaluate(f"html => {root}.append(parse(html))", card(review(9)))
    expect_ranked(page, server, [*reviews(5), review(9)], root=root)


def test_a_noisy_page_is_neither_searched_nor_sent_again(browser, server):
    page = browser.open(page_of(reviews(6), after=NOISE), URL)
    inside = content_script(page)
    inside("globalThis.looks = 0; { const find = findReviews; findReviews = () => (looks++, find()); }")
    start = page.evaluate("ticks")
    page.wait_for_function(f"() => ticks > {start} + 100")
    assert inside("looks") <= 6
    assert len(browser.rank_requests()) == 1

    page.evaluate("html => list().append(parse(html))", card(review(9)))
    expect_ranked(page, server, [*reviews(6), review(9)])
    assert inside("looks") > 0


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


@pytest.mark.parametrize("use", ["", "item('r4').querySelector('button').focus({preventScroll: true})"])
def test_what_is_being_read_or_has_focus_stays_in_place(browser, server, use):
    browser.configure(sort="shop")
    page = browser.open(page_of(reviews(10), TALL, "<footer style='height: 2000px'></footer>"), URL)
    page.evaluate("scrollBy(0, item('r3').getBoundingClientRect().top - 10)")
    page.evaluate(use)
    anchor = "r4" if use else "r3"
    before = top_of(page, anchor)

    browser.configure(sort="helpfulness")
    expect_ranked(page, server, reviews(10))
    assert top_of(page, anchor) == pytest.approx(before, abs=2)

    page.evaluate("html => list().append(parse(html))", cards(reviews(5, first=15)))
    expect_ranked(page, server, [*reviews(10), *reviews(5, first=15)])
    assert top_of(page, anchor) == pytest.approx(before, abs=2)
    assert page.evaluate("document.activeElement.closest('li')?.id") == ("r4" if use else None)


def test_a_snapping_carousel_opens_on_the_best_review(browser, server):
    style = """<style>#list { display: flex; overflow-x: auto; scroll-snap-type: x mandatory; padding: 0; width: 700px }
      li { flex: 0 0 300px; scroll-snap-align: start }</style>"""
    browser.configure(sort="shop")
    page = browser.open(page_of(reviews(9), style), URL)
    browser.configure(sort="helpfulness")
    expect_ranked(page, server, reviews(9))
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate("list().scrollLeft") == 0


def test_buttons_and_frames_survive_a_move(browser, server):
    frame = "<iframe onload='window.loads = (window.loads ?? 0) + 1' srcdoc='A video'></iframe></li>"
    browser.configure(sort="shop")
    page = browser.open(page_of(reviews(6)).replace("</li>", frame), URL)
    browser.configure(sort="helpfulness")
    expect_ranked(page, server, reviews(6))
    page.click("#r0 > button")
    assert (page.inner_text("#r0 > button"), page.evaluate("loads")) == ("Thanks", 6)


@pytest.mark.parametrize(
    ("name", "option", "shop_order"),
    [
        ("sortBy", "Neueste", True),
        ("x9f", "Most recent", True),
        ("star-filter", "5", False),
        ("assorted", "Red", False),
    ],
)
def test_other_reviews_fetched_by_the_shops_sort_keep_its_order(browser, server, name, option, shop_order):
    page = browser.open(page_of(reviews(6), f'<select id="{name}"><option>All<option>{option}</select>'), URL)
    page.select_option("main > select", option)
    replace_list(page, [])
    wait_for_state(page, "no-reviews")
    for some in (reviews(6, first=10), reviews(6, first=20)):
        expect_ranked(page, server, replace_list(page, some), order=ids(some) if shop_order else None)


def test_a_sort_that_reloads_the_page_is_kept_but_not_one_from_a_link(browser, server):
    page = browser.open(page_of(reviews(6), '<a id="newest" href="?sortBy=recent">Newest</a>'), URL)
    page.click("#newest")
    page.wait_for_url("**sortBy=recent")
    expect_ranked(page, server, reviews(6), order=ids(reviews(6)))
    expect_ranked(browser.open(url=f"{URL}?sort=price"), server, reviews(6))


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
    expect_ranked(page, server, [*reviews(10), *reviews(3, first=17)])
    assert page.locator("reviewrank-bar").count() == 1

    browser.configure(offSites=["www.amazon.com"])
    wait_for_state(page, "off")
    assert ids(shown(page)) == ids([*reviews(10), *reviews(3, first=17)])
    assert "reviewrank" not in page.inner_html("body")


def test_a_list_that_a_click_reveals(browser, server):
    tabs = "<button id='tab' onclick='list().hidden = false'>Reviews</button>"
    page = browser.open(page_of(reviews(6), tabs).replace('id="list"', 'id="list" hidden'), URL, None)
    page.click("#tab")
    expect_ranked(page, server, reviews(6))


def test_an_extension_that_is_disabled_lets_go_of_the_page(start_browser, server):
    with start_browser(server.port) as browser:
        page = browser.open(page_of(reviews(6)), URL)
        with browser.console.expect_event("close"):
            browser.console.evaluate("setTimeout(() => chrome.runtime.reload())")
        page.click("h1")
        wait_for_state(page, "off")
        assert page.inner_html("#list") == cards(reviews(6))


@pytest.mark.parametrize(
    "insert",
    ["item('r1').after(panel)", "list().insertBefore(panel, item('r2'))"],
    ids=["after the review", "before the shop's next, as frameworks do"],
)
def test_a_panel_that_a_click_opens_stays_with_its_review(browser, server, insert):
    page = browser.open(page_around(f'<ul id="list">{"".join(map(card, reviews(8)))}</ul>'), URL)
    page.evaluate("window.panel = parse('<form id=comment><input></form>').firstChild")
    page.evaluate(f"item('r1').addEventListener('click', () => {insert})")
    page.click("#r1 > button")
    page.wait_for_selector("#r1 + #comment")
    expect_ranked(page, server, reviews(8))

    browser.configure(offSites=["www.amazon.com"])
    wait_for_state(page, "off")
    assert page.locator("#r1 + #comment + #r2").count() == 1


def test_selected_text_stays_selected(browser, server):
    browser.configure(sort="shop")
    page = browser.open(page_of(reviews(6)), URL)
    page.evaluate("getSelection().selectAllChildren(item('r0').querySelector('p'))")
    browser.configure(sort="helpfulness")
    expect_ranked(page, server, reviews(6))
    assert page.evaluate("String(getSelection())") == review(0)["text"]
