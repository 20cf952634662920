"""A list that cannot be rearranged safely is annotated in place, and its reviews are ranked in our own panel."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_for_state
from tests.support.varied_shop import (
    CAROUSEL,
    DARK,
    LIGHT,
    REVIEWS,
    accessibility_faults,
    badge,
    bar,
    by_keyboard,
    chip,
    only,
    open_shop,
    panel,
    parts,
    picks,
    reply_to,
    showing,
)

FIXED = {
    "carousel": CAROUSEL,
    "cut off": "#list { max-height: 300px; overflow: hidden } li > :last-child { margin-bottom: 0 }",
    "columns": "#list { columns: 3 } li { break-inside: avoid } li > :first-child { margin-left: 9px }",
    "table": "#list { display: table } li { display: table-row } li > * { display: table-cell; padding: 8px }",
    "sorted by CSS": "#list { display: grid } #fire { order: -1 } li { display: flex; gap: 20px }",
    "beside a float": "#list::before { content: ''; float: left; width: 200px; height: 300px } li { overflow: hidden }",
}
BOXES = """() => [...document.querySelectorAll('li[id], li[id] > :is(i, p)')].map((part) => {
  const {x, y, width, height} = part.getBoundingClientRect();
  return [x, y - list.getBoundingClientRect().y, width, height].map(Math.round);
})"""


def texts_in(page):
    return panel(page).locator("ol > li > p").all_text_contents()


@pytest.mark.parametrize("layout", FIXED)
def test_its_cards_keep_their_places_and_sizes(browser, layout):
    browser.configure(offSites=["www.amazon.com"], fold=True)
    page = open_shop(browser, style=LIGHT + FIXED[layout], state="off")
    before = page.evaluate(BOXES)
    browser.configure(offSites=[])
    wait_for_state(page, "ranked")

    expect(page.locator("[data-reviewrank-fixed]")).to_have_count(len(REVIEWS))
    assert page.evaluate(BOXES) == before
    expect(bar(page)).to_contain_text("This list keeps the shop’s order")
    expect(bar(page).get_by_role("switch")).to_be_hidden()
    badge(page, "thanks").get_by_role("button", name="Usefulness").click()
    expect(page.get_by_role("group", name="Why this score")).to_be_in_viewport()


def test_a_list_is_ranked_once_the_shop_stops_cutting_it_off(browser, server):
    page = open_shop(browser, style=LIGHT + FIXED["cut off"])
    page.evaluate("list.style.maxHeight = 'none'")
    expect(page.locator("[data-reviewrank-fixed]")).to_have_count(0)
    assert showing(page) == reply_to(server)["order"]


def test_the_panel_shows_the_reviews_in_each_order_and_gives_the_focus_back(browser, server):
    page = open_shop(browser, style=LIGHT + CAROUSEL)
    reply, button = reply_to(server), bar(page).get_by_role("button", name="Read in ranked order")
    by_keyboard(button)
    assert texts_in(page) == [REVIEWS[name][1].strip() for name in reply["order"]]
    expect(panel(page).get_by_role("img").first).to_have_accessible_name(
        f"{REVIEWS[reply['order'][0]][0]} out of 5 stars"
    )

    panel(page).get_by_role("button", name="Most informative").click()
    fit = [entry for entry in reply["reviews"].values() if "stuffing" not in entry["flags"]]
    first = panel(page).get_by_role("button", name="Usefulness").first
    expect(first).to_contain_text(f"{int(max(entry['information'] or 0 for entry in fit))}%")
    first.click()
    expect(page.get_by_role("group", name="Why this score")).to_be_in_viewport(ratio=0.99)

    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    expect(panel(page)).to_be_hidden()
    expect(button).to_be_focused()


def test_a_chip_and_a_pick_open_the_panel_and_leave_the_carousel_alone(browser, server):
    page = open_shop(browser, style=LIGHT + CAROUSEL)
    reply = reply_to(server)
    chip(page, "camera").click()
    discuss = [n for n in reply["order"] if "camera" in [f["name"] for f in reply["reviews"][n]["features"]]]
    assert texts_in(page) == [REVIEWS[name][1] for name in discuss if name != "keywords"]
    assert "camera" in panel(page).locator("mark").all_text_contents()
    panel(page).get_by_role("button", name="Close").click()

    picks(page).filter(has_text="Safety report").click()
    expect(panel(page).get_by_text(REVIEWS["fire"][1])).to_be_in_viewport()
    assert (showing(page), page.evaluate("list.scrollLeft")) == (list(REVIEWS), 0)

    browser.configure(offSites=["www.amazon.com"])
    wait_for_state(page, "off")
    assert page.evaluate("document.elementFromPoint(20, 30).closest('main') !== null")


def test_the_panel_never_reads_a_review_as_html(browser):
    markup = '<img src=x onerror="window.ran = true"><u>$1</u> &amp; The battery is bad.'
    page = open_shop(
        browser, only("thanks", "thorough", "photos", "commuter") | {"markup": (1, markup)}, style=CAROUSEL
    )
    chip(page, "battery").click()
    assert markup in texts_in(page)
    expect(page.locator("img, u")).to_have_count(0)


@pytest.mark.parametrize(("style", "width"), [(LIGHT, 1280), (DARK, 320)], ids=["light", "dark and narrow"])
def test_axe_finds_no_fault_in_a_fixed_list_or_its_panel(browser, style, width):
    page = open_shop(browser, style=style + CAROUSEL)
    page.set_viewport_size({"width": width, "height": 900})
    assert accessibility_faults(page) == []
    chip(page, "battery").click()
    assert accessibility_faults(page) == []


def test_beside_a_fixed_list_another_is_still_reordered(browser, server):
    featured = "".join(f'<div data-hook="review" id="{n}">{parts(*REVIEWS[n])}</div>' for n in ("nice", "photos"))
    around = f'<div class="swiper-wrapper">{featured}</div><ul id="list">{{}}</ul>'
    names = ["thanks", "happy", "critical", "thorough"]
    page = open_shop(browser, only(*names), around=around)
    order = reply_to(server, only("nice", "photos", *names))["order"]
    assert showing(page) == ["nice", "photos", *(name for name in order if name in names)]
    expect(bar(page)).to_contain_text("2 reviews keep the shop’s order")
    expect(bar(page).get_by_role("switch")).to_be_visible()
