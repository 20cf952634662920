"""Reordering reviews takes nothing from under the shopper: not the place, the focus, a selection or a control."""

import pytest

from tests.support.browser import wait_for_state
from tests.support.living_shop import (
    URL,
    add_reviews,
    best_first,
    card,
    cards,
    expect_ranked,
    ids,
    in_sight,
    page_around,
    page_of,
    replace_list,
    review,
    reviews,
    shown,
)
from tests.support.servers import wait_until

TALL = "<style>li { min-height: 220px }</style>"
SPACER = "<div style='height: 2000px'></div>"


def top_of(page, name):
    return page.evaluate("name => item(name).getBoundingClientRect().top", name)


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

    add_reviews(page, reviews(5, first=15))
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


def test_buttons_and_frames_survive_a_change_of_order(browser, server):
    frame = "<iframe onload='window.loads = (window.loads ?? 0) + 1' srcdoc='A video'></iframe></li>"
    browser.configure(sort="shop")
    page = browser.open(page_of(reviews(6)).replace("</li>", frame), URL)
    browser.configure(sort="helpfulness")
    expect_ranked(page, server, reviews(6))
    page.click("#r0 > button")
    assert (page.inner_text("#r0 > button"), page.evaluate("loads")) == ("Thanks", 6)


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
    expect_ranked(page, server, reviews(8))
    wait_until(lambda: "r1 comment" in " ".join(in_sight(page, "#list > *")))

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


def test_the_first_ranking_and_turning_off_leave_the_review_being_read_in_place(browser, server):
    browser.configure(offSites=["www.amazon.com"])
    page = browser.open(page_of(reviews(10), TALL, "<footer style='height: 2000px'></footer>"), URL, "off")
    page.evaluate("scrollBy(0, item('r6').getBoundingClientRect().top - 10)")
    for off, state in [([], "ranked"), (["www.amazon.com"], "off")]:
        browser.configure(offSites=off)
        wait_for_state(page, state)
        assert top_of(page, "r6") == pytest.approx(10, abs=2)


def test_a_shopper_below_the_reviews_is_not_moved(browser):
    browser.configure(offSites=["www.amazon.com"])
    page = browser.open(
        page_of(reviews(10), TALL, "<p id='below' style='height: 2000px'>Similar items</p>"), URL, "off"
    )
    page.evaluate("item('below').scrollIntoView()")
    browser.configure(offSites=[])
    wait_for_state(page, "ranked")
    assert top_of(page, "below") == pytest.approx(0, abs=2)


def test_a_review_that_rises_when_it_is_expanded_stays_under_the_pointer(browser, server):
    page = browser.open(page_of(reviews(3), SPACER, SPACER), URL)
    page.evaluate("scrollBy(0, list().getBoundingClientRect().top - 50)")
    expand = (
        "text => item('r0').onclick = ({target}) => { target.remove(); item('r0').querySelector('p').append(text) }"
    )
    page.evaluate(expand, f" {review(9)['text']}")
    before = top_of(page, "r0")
    page.click("#r0 > button")
    expanded = {**review(0), "text": f"{review(0)['text']} {review(9)['text']}"}
    expect_ranked(page, server, [expanded, *reviews(2, first=1)])
    assert (ids(shown(page))[0], top_of(page, "r0")) == ("r0", pytest.approx(before, abs=2))


def test_the_next_page_of_reviews_leaves_the_pager_where_it_is(browser, server):
    page = browser.open(page_of(reviews(10), TALL, "<p id='pager' style='height: 2000px'>Next</p>"), URL)
    page.evaluate("scrollBy(0, item('pager').getBoundingClientRect().top - 500)")
    expect_ranked(page, server, replace_list(page, reviews(10, first=10)))
    assert 0 < top_of(page, "pager") < page.viewport_size["height"]


REDRAWS = {
    "the card": "item(id).replaceWith(parse(html))",
    "the list": "list().replaceChildren(parse(all))",
    "the list, after a wait": "{ list().replaceChildren(); window.finish = () => list().append(parse(all)) }",
}


@pytest.mark.parametrize("more", ["", f" {review(9)['text']}"], ids=["a vote", "read more"])
@pytest.mark.parametrize("redraw", REDRAWS)
def test_a_review_that_the_shop_redraws_stays_under_the_pointer(browser, server, redraw, more):
    some = [{**entry, "text": f"I bought this for my father in the spring. {entry['text']}"} for entry in reviews(10)]
    page = browser.open(page_of(some, TALL + SPACER, SPACER), URL)
    name = best_first(server, some)[7]
    after = [{**entry, "text": entry["text"] + more * (entry["id"] == name)} for entry in some]
    html = card(next(entry for entry in after if entry["id"] == name))
    page.evaluate(f"([id, html, all]) => {{ item(id).onclick = () => {REDRAWS[redraw]} }}", [name, html, cards(after)])
    page.evaluate("name => scrollBy(0, item(name).getBoundingClientRect().top - 300)", name)
    before = top_of(page, name)

    page.click(f"#{name} > button")
    if "wait" in redraw:
        wait_for_state(page, "no-reviews")
        page.evaluate("finish()")

    expect_ranked(page, server, after)
    assert top_of(page, name) == pytest.approx(before, abs=2)


@pytest.mark.parametrize("way", ["reload", "back", "back in a single page"])
def test_coming_back_to_the_page_returns_to_the_review_being_read(browser, server, way):
    page = browser.open(page_of(reviews(10), TALL, SPACER), URL)
    name = best_first(server, reviews(10))[6]
    page.evaluate("name => scrollBy(0, item(name).getBoundingClientRect().top - 40)", name)
    wait_until(lambda: browser.console.evaluate("chrome.storage.session.get()").get(f"tab {browser.tab_id(page)}"))

    if way == "reload":
        page.reload()
    elif way == "back":
        browser.files["https://www.amazon.com/help"] = page_around("Help")
        page.goto("https://www.amazon.com/help")
        page.go_back()
    else:
        page.evaluate("html => { onpopstate = () => list().append(parse(html)) }", cards(reviews(10)))
        page.evaluate("history.pushState(null, '', '/cart'); list().replaceChildren(); scrollTo(0, 0)")
        wait_for_state(page, "no-reviews")
        page.go_back()

    expect_ranked(page, server, reviews(10))
    wait_until(lambda: top_of(page, name) == pytest.approx(40, abs=2))
    assert page.evaluate("[sessionStorage.length, localStorage.length, history.state]") == [0, 0, None]
