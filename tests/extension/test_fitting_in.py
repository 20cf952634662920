"""What is drawn suits any shop's colours and layout, is accessible, and leaves no trace."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_for_state
from tests.support.living_shop import URL
from tests.support.servers import wait_until
from tests.support.varied_shop import (
    DARK,
    LIGHT,
    accessibility_faults,
    badge,
    bar,
    card,
    chip,
    only,
    open_shop,
    parts,
    picks,
    shop,
    showing,
)

SITE = "www.amazon.com"
STYLES = """(elements, names) => elements.map((element) => {
  const style = getComputedStyle(element);
  return (names ?? [...style]).map((name) => `${name}: ${style.getPropertyValue(name)}`);
})"""
ACROSS = """() => [...document.querySelectorAll('#list *')].filter((part) => !part.localName.includes('-')).map(
  (part) => { const { left, width } = part.getBoundingClientRect(); return [left, width] })"""
AUTHOR = '<b class="author">Sam</b>'
# By name: the shop's style, a card, and what is around the cards.
LAYOUTS = {
    "flex row": ("li { display: flex; gap: 20px } p { flex: 1 }", f"<li @>{AUTHOR}%</li>", "<ul #>{}</ul>"),
    "columns": ("li { display: flex } li div { flex: 1 }", f"<li @>{AUTHOR}<div>%</div></li>", "<ul #>{}</ul>"),
    "wrapping": ("li { display: flex; flex-wrap: wrap } p { width: 60% }", f"<li @>{AUTHOR}%</li>", "<ul #>{}</ul>"),
    "grid areas": (
        'li { display: grid; grid-template: "a b" auto "a c" 1fr / 120px 1fr } .author { grid-area: a }',
        f"<li @>{AUTHOR}%</li>",
        "<ul #>{}</ul>",
    ),
    "styled by position": (
        "li { overflow: hidden } li > :first-child { float: left; width: 120px } li > :nth-child(3) { width: 50% }",
        f"<li @>{AUTHOR}%</li>",
        "<ul #>{}</ul>",
    ),
    "table": (
        "table { width: 100%; table-layout: fixed }",
        f"<tr @><td>{AUTHOR}</td><td>%</td></tr>",
        "<table><tbody #>{}</tbody></table>",
    ),
    "grid of cards": (
        "#list { display: grid; grid-template-columns: repeat(3, 1fr); gap: 12px }",
        "<div @><div>%</div></div>",
        "<div #>{}</div>",
    ),
    "carousel": (
        "#window { overflow: auto } #list { display: flex; gap: 12px } #list > * { flex: 0 0 280px }",
        "<div @>%</div>",
        '<div id="window"><div #>{}</div></div>',
    ),
}


def open_layout(browser, name, more_style="", state="ranked"):
    style, template, around = LAYOUTS[name]

    def filled(name, stars, text):
        return template.replace("@", f'data-hook="review" id="{name}"').replace("%", parts(stars, text))

    return open_shop(
        browser, style=LIGHT + style + more_style, card=filled, around=around.replace("#", 'id="list"'), state=state
    )


def overlap(a, b):
    return all(
        a[at] + 1 < b[at] + b[size] and b[at] + 1 < a[at] + a[size] for at, size in [("x", "width"), ("y", "height")]
    )


def is_dark(page):
    return bar(page).evaluate("bar => Number(getComputedStyle(bar).backgroundColor.match(/\\d+/)[0]) < 128")


@pytest.mark.parametrize("width", [1280, 320])
@pytest.mark.parametrize("style", [LIGHT, DARK], ids=["light", "dark"])
def test_axe_finds_no_fault_with_everything_open(browser, style, width):
    page = open_shop(browser, style=style)
    page.set_viewport_size({"width": width, "height": 3000})
    assert is_dark(page) == (style == DARK)
    assert accessibility_faults(page) == []
    bar(page).get_by_role("switch").click()
    chip(page, "battery").click()
    badge(page, "free").get_by_role("button").click()
    assert accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("style", [LIGHT, DARK], ids=["light", "dark"])
def test_without_a_server_one_accessible_line_says_how_to_start_it(browser, free_port, style):
    browser.configure(port=free_port)
    page = open_shop(browser, style=style, state="offline")
    expect(page.locator("reviewrank-problem code")).to_contain_text(["reviewrank serve"])
    expect(page.locator("reviewrank-bar, reviewrank-badge")).to_have_count(0)
    assert accessibility_faults(page) == []


@pytest.mark.parametrize(
    ("colours", "dark"),
    [
        ("color: #999; background: #fff", False),
        ("color: #888; background: #111", True),
        ("color: oklch(0.9 0.02 250); background: linear-gradient(#000, #123)", True),
    ],
)
def test_the_shops_colours_decide_between_light_and_dark(browser, colours, dark):
    assert is_dark(open_shop(browser, style=f"body {{ {colours} }}")) == dark


def test_it_follows_the_shops_change_of_theme(browser):
    page = open_shop(browser, style=f"{LIGHT} .night body {{ background: #111; color: #ddd }}")
    expect(bar(page)).to_be_in_viewport()
    page.evaluate("document.documentElement.className = 'night'")
    wait_until(lambda: is_dark(page))


def test_the_shops_css_does_not_reach_in(browser):
    hostile = """html { font-size: 40px; --accent: red; --ink: red; --ground: red }
      body, body * { font: italic 30px/3 serif !important; letter-spacing: 5px !important; color: #300 !important;
        text-transform: uppercase !important; text-align: right !important; white-space: pre-wrap !important }
      li > *, main > * { margin: 0 0 9px !important; opacity: 0.5; border-top: 4px solid red; float: none }
      main button, main span, main .bar { display: none !important } li > ::before { content: "!" }
      :not(:defined) { visibility: hidden }"""
    looks = []
    for style in (LIGHT, LIGHT + hostile):
        page = open_shop(browser, style=style)
        badge(page, "thorough").get_by_role("button").scroll_into_view_if_needed()
        ours = page.locator("reviewrank-bar .bar *, #thorough reviewrank-badge .badge *").evaluate_all(STYLES)
        hosts = page.locator("reviewrank-bar, #thorough reviewrank-badge")
        ours += hosts.evaluate_all(STYLES, ["margin", "opacity", "border-top-width", "height"])
        looks.append({(number, line) for number, lines in enumerate(ours) for line in lines})
    assert looks[0] ^ looks[1] == set()


def test_its_css_does_not_reach_out(browser):
    bait = '<div class="ui bar top"><button class="pill link muted">Buy</button><b class="score">1</b><p>New</p></div>'
    browser.configure(offSites=[SITE])
    page = open_shop(browser, around=bait + '<ul id="list">{}</ul>', state="off")
    styles = "selector => (" + STYLES + ")([...document.querySelectorAll(selector)])"
    selector = "h1, .ui, .ui *, #thorough > p, #thorough > i"
    before = page.evaluate(styles, selector)
    browser.configure(offSites=[])
    wait_for_state(page, "ranked")
    chip(page, "camera").click()
    assert page.evaluate(styles, selector) == before


def test_a_strict_content_security_policy_does_not_unstyle_it(browser):
    policy = (
        """<meta http-equiv="Content-Security-Policy" content="style-src 'none'; require-trusted-types-for 'script'">"""
    )
    page = browser.open(shop().replace("<title>", f"{policy}<title>"), URL, state=None)
    bar(page).get_by_role("switch").click()
    expect(bar(page)).to_have_css("border-top-style", "solid")
    assert "thanks" not in showing(page)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_shops_layout_keeps_its_shape_and_nothing_is_covered(browser, layout):
    browser.configure(offSites=[SITE], sort="shop")
    page = open_layout(browser, layout, state="off")
    before = page.evaluate(ACROSS)
    browser.configure(offSites=[])
    wait_for_state(page, "ranked")

    assert page.evaluate(ACROSS) == before
    box = bar(page).bounding_box()
    assert box["y"] + box["height"] <= page.locator("#thanks").bounding_box()["y"]
    assert box["width"] == page.locator("main").bounding_box()["width"]
    for name in ("thanks", "fire"):
        page.locator(f"#{name}").scroll_into_view_if_needed()
        for ours in badge(page, name).locator(".pill, .notice").all():
            expect(ours).to_be_in_viewport(ratio=0.99)
            for theirs in page.locator(f"#{name} :is(i, p, .author)").all():
                assert not overlap(ours.bounding_box(), theirs.bounding_box())


def test_a_card_of_fixed_height_grows_so_that_its_text_keeps_its_room(browser):
    fixed = """#window, #list > * { height: 110px; overflow-y: hidden }
      #list > * { display: flex; flex-direction: column } p { flex: 0 1 80px; margin: 0; overflow: hidden }"""
    browser.configure(sort="shop")
    text = open_layout(browser, "carousel", fixed).locator("#thanks p")
    expect(text).to_have_css("height", "80px")
    expect(text).to_be_in_viewport(ratio=1)


def test_a_carousels_arrow_and_a_cards_footer_cover_nothing(browser):
    style = """#list { display: flex; overflow: auto } .arrow { position: absolute; top: 40%; right: 0 } p { margin: 0 }
      li { position: relative; flex: 0 0 400px; min-height: 70px } .author { position: absolute; bottom: 0 }"""
    page = open_shop(
        browser,
        only("thanks", "nice", "happy", "fire"),
        style=LIGHT + style,
        card=lambda *review: card(*review).replace("</li>", f"{AUTHOR}</li>"),
        around='<div style="position: relative"><ul id="list">{}</ul><button class="arrow">Next</button></div>',
    )
    page.wait_for_selector("#fire[data-reviewrank-grown]")
    # The badge takes one line or two, depending on the system's font.
    badge_height = page.locator("#fire reviewrank-badge").evaluate("badge => badge.offsetHeight")
    expect(page.locator("#fire")).to_have_attribute("data-reviewrank-grown", str(70 + badge_height))
    assert not overlap(page.locator("#fire p").bounding_box(), page.locator("#fire .author").bounding_box())
    assert not overlap(bar(page).bounding_box(), page.locator(".arrow").bounding_box())


def test_the_bar_comes_and_goes_with_a_tab_of_reviews(browser):
    tab = """<button onclick="list.hidden = !list.hidden">Reviews</button><ul id="list">{}</ul>"""
    page = open_shop(browser, around=tab)
    page.get_by_role("button", name="Reviews", exact=True).click()
    expect(bar(page)).to_be_hidden()
    page.get_by_role("button", name="Reviews", exact=True).click()
    expect(bar(page)).to_be_visible()


def test_the_details_are_wholly_in_the_window_wherever_the_badge_is(browser):
    page = open_shop(browser, style="#list { margin: 900px 0 900px var(--indent); padding: 0 }")
    details = page.get_by_role("group", name="Why this score")
    for (width, height, indent), block in itertools.product(
        [(1200, 700, 500), (1200, 700, 0), (600, 500, 300), (320, 560, 0), (700, 300, 0)], ["start", "center", "end"]
    ):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("indent => document.body.style.setProperty('--indent', `${indent}px`)", indent)
        badge(page, "thorough").evaluate("(badge, block) => badge.scrollIntoView({ block })", block)
        badge(page, "thorough").get_by_role("button").click()
        expect(details, f"{width} by {height}, at the {block}").to_be_in_viewport(ratio=0.99)
        page.keyboard.press("Escape")


def test_details_and_picks_work_in_a_carousel_in_a_narrow_window(browser):
    page = open_layout(browser, "carousel", "#list { will-change: transform }")
    page.set_viewport_size({"width": 360, "height": 640})
    picks(page).filter(has_text="Safety report").click()
    expect(badge(page, "fire").get_by_text("Reports a safety problem")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Enter")
    expect(page.get_by_role("group", name="Why this score")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("layout", ["flex row", "carousel"])
def test_turning_it_off_leaves_the_page_as_it_was(browser, layout):
    state = (
        "[document.body.outerHTML, document.adoptedStyleSheets.length, CSS.highlights.size, document.body.offsetHeight]"
    )
    browser.configure(offSites=[SITE])
    page = open_layout(browser, layout, "#window { height: 230px }", state="off")
    before = page.evaluate(state)
    browser.configure(offSites=[], fold=True)
    wait_for_state(page, "ranked")
    chip(page, "battery").click()
    badge(page, "thorough").get_by_role("button").click()

    browser.configure(offSites=[SITE])
    wait_for_state(page, "off")

    assert page.evaluate(state) == before


def test_a_sellers_reply_beside_a_review_is_hidden_with_it(browser):
    def with_reply(name, stars, text):
        reply = '<li class="reply">Reply from the seller: we are glad to hear from you.</li>' * (name == "thanks")
        return f'<li data-hook="review" id="{name}">{parts(stars, text)}</li>{reply}'

    page = open_shop(browser, only("thorough", "thanks", "photos", "commuter"), card=with_reply)
    chip(page, "battery").click()
    expect(page.locator(".reply")).to_be_hidden()
