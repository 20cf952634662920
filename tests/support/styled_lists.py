"""Lists laid out in the many ways that shops lay them out, and checks that any browser can run on them."""

import pytest

from .living_shop import ON_SCREEN, card, page_around, reviews
from .servers import eventually

SOME = reviews(9)
BASE = """body { font: 15px/20px sans-serif } main { width: 900px; margin: auto } #list { padding: 0 }
  li { display: block } h4, p { margin: 8px 0; height: 40px; overflow: hidden } #end { margin: 0 }"""
THIRDS = "box-sizing: border-box; width: 32%; margin: 0 2% 18px 0; border: 1px solid"
ROWS = "".join(f'<div class="row">{"{}" * count}</div>' for count in (3, 2, 3, 1))
STEAM_ROW = '<div class="row"><div style="clear: left"></div>{}</div>'
STEAM_PAGES = "<form><input type=hidden></form>".join(
    f"<div>{''.join(STEAM_ROW.format('{}' * count) for count in page)}</div>" for page in [(2, 3), (1, 3)]
)
# By name: the shop's style, and the list's content, with a place for each card.
LISTS = {
    "pages of rows, as on Steam": (
        "li { float: left; width: 250px; margin: 0 9px 9px 0 } #end { clear: both }",
        STEAM_PAGES,
    ),
    "margins that collapse": ("li { margin: 24px 0; border: 1px solid } #list { margin: 0 }", "{}" * 9),
    "margins inside the cards": ("li > button { display: block; margin-bottom: 20px } li { margin: 6px 0 }", "{}" * 9),
    "a rule above all but the first": (
        "li + li { margin-top: 20px; padding-top: 12px; border-top: 2px solid }",
        "{}" * 9,
    ),
    "a rule below all but the last": (
        "#list { display: flex; flex-direction: column; gap: 8px }"
        "li { padding-bottom: 16px; border-bottom: 1px solid }"
        "li:last-child { padding: 0; border: 0 }",
        "{}" * 9,
    ),
    "rules, a heading and a button": (
        "#list { text-align: center } h3 { height: 220px } li { margin: 12px 0; border: 1px solid }",
        "<h3>Top</h3>" + "{}<hr>" * 4 + "<h3>Abroad</h3>" + "{}<hr>" * 5 + "<button>Show more</button>",
    ),
    "centred cards": ("li { max-width: 500px; margin: 16px auto; border: 1px solid }", "Our best" + "{}" * 9),
    "transitions": ("li { margin: 20px 0; border: 1px solid; transition: all 30s }", "{}" * 9),
    "a pager's links": ("li { margin: 20px 0; border: 1px solid }", "{}" * 9 + "<a href=#>1</a> <a href=#>2</a>"),
    "floats": (
        f"li {{ float: left; {THIRDS} }} li:nth-child(3n) {{ margin-right: 0 }} #list {{ overflow: hidden }}",
        "{}" * 9,
    ),
    "inline blocks": (
        "li { display: inline-block; width: 280px; margin: 0 8px 8px 0; vertical-align: top }",
        "{} " * 9,
    ),
    "a grid": ("#list { display: grid; grid-template-columns: 1fr 1fr; gap: 10px }", "{}" * 9),
    "rows": (
        ".row { display: flex; gap: 12px; margin-bottom: 12px } li { flex: 1; min-width: 0; border: 1px solid }",
        ROWS,
    ),
    "floated rows, from the right": (
        "#list { direction: rtl } .row { display: flow-root } li { float: right; width: 280px; margin: 0 0 9px 9px }",
        ROWS,
    ),
}
# Where each line of text and each rule is, whichever review it belongs to.
GEOMETRY = """() => {
  const origin = document.querySelector('h1').getBoundingClientRect();
  const boxes = [...document.querySelectorAll('#list :is(h3, h4, p, hr, a, button), #end')].map((part) => {
    const {x, y, width} = part.getBoundingClientRect();
    return [y - origin.y, x - origin.x, width];
  });
  const rules = [...document.querySelectorAll('li')].flatMap((item) => ['top', 'bottom']
    .filter((side) => getComputedStyle(item).getPropertyValue(`border-${side}-width`) !== '0px')
    .map((side) => [item.getBoundingClientRect()[side] - origin.y, 0, 0]));
  const byLine = (a, b) => Math.abs(a[0] - b[0]) > 3 ? a[0] - b[0] : a[1] - b[1];
  return [boxes, rules].flatMap((all) => all.sort(byLine)).flat();
}"""
# Every badge is given one height, whatever its notices.
EVEN_BADGES = """() => document.querySelectorAll('reviewrank-badge').forEach((badge) => {
  badge.style.setProperty('content-visibility', 'visible', 'important');
  Object.assign(badge.shadowRoot.querySelector('.badge').style, {height: '34px', overflow: 'hidden'});
})"""
CHOOSE = (
    "sort => document.querySelector('reviewrank-bar').shadowRoot.querySelector(`.controls [value=${sort}]`).click()"
)
SCORES = f"""() => ({ON_SCREEN})(document.querySelectorAll('li')).map((item) => Number(item.dataset.reviewrankScore))"""
FOCUSED = """() => {
  const focused = document.activeElement;
  return `${focused.closest('li')?.id ?? focused.id} ${focused.localName}`;
}"""


def styled_page(name):
    style, content = LISTS[name]
    cards = content.format(*map(card, SOME))
    return page_around(
        f"<style>{BASE} {style}</style>"
        f'<div id="list">{cards}</div><p id="end"><button id="after">Similar items</button></p>'
    )


def expect_same_spacing(page):
    """For a ranked `styled_page`: it is in order of score, and everything stands where it does in the shop's order."""
    page.evaluate(EVEN_BADGES)
    page.evaluate(CHOOSE, "shop")
    before, shop_scores = page.evaluate(GEOMETRY), page.evaluate(SCORES)
    page.evaluate(CHOOSE, "helpfulness")
    assert page.evaluate("document.querySelectorAll('[data-reviewrank-fixed]').length") == 0
    assert page.evaluate(SCORES) == sorted(shop_scores, reverse=True) != shop_scores
    assert page.evaluate(GEOMETRY) == pytest.approx(before, abs=1.5)


def expect_tab_order(page, press_tab, order):
    """`press_tab(backwards)` presses the key. From the bar's last button, it goes through each review and out."""
    stops = [f"{name} {part}" for name in order for part in ("reviewrank-badge", "button")]
    page.evaluate("item('after').focus()")
    for backwards, expected in [(True, [*stops[::-1], " reviewrank-bar"]), (False, [*stops, "after button"])]:
        for stop in expected:
            press_tab(backwards)
            assert page.evaluate(FOCUSED) == stop

            def is_in_the_window():
                assert 0 < page.evaluate("document.activeElement.getBoundingClientRect().bottom / innerHeight") < 1.05

            eventually(is_in_the_window)
