"""A shop page for the tests of what is drawn: model-written reviews of every kind, and ways to look at the result."""

import re
from html import escape

from playwright.sync_api import expect

from .browser import PATIENCE_MS, ROOT
from .living_shop import PRODUCT, URL, in_sight

expect.set_options(timeout=PATIENCE_MS)

THOROUGH = (
    "After eight months of daily use the battery still lasts two full days. The screen is bright enough to read in "
    "the sun, and the camera takes sharp photos indoors. The speaker is a little thin, but for the price it is hard "
    "to beat. Signal is strong even in my basement, and the storage holds all my music."
)
# By id: the stars and the text. The shop's order is far from the best one.
REVIEWS = {
    "thanks": (5, "Great, thanks!"),
    "gift": (5, "Bought it for my niece. I haven't used it yet, but the screen looks lovely in the box."),
    "nice": (4, "Nice one, came on time."),
    "swahili": (4, "Betri inadumu kwa siku mbili na skrini inaonekana vizuri sana hata kwenye jua kali la mchana."),
    "free": (
        5,
        "I received this phone for free in exchange for my honest review. The battery is excellent, the screen is "
        "sharp, the camera is quick, the speaker is loud, the software is tidy and the design feels solid.",
    ),
    "fire": (3, "It caught fire last night."),
    "critical": (
        2,
        "The battery is terrible and dies by lunchtime after three months of use. Calls drop on the train because "
        "the signal is weak, and support took two weeks to answer.",
    ),
    "happy": (5, "Very happy. Would buy again."),
    "thorough": (5, THOROUGH),
    "photos": (
        4,
        "I compared the camera with my old phone for a week. Daylight photos are crisp, though night shots are "
        "blurry. The battery is great and charges in 50 minutes. The software is clean and runs fast.",
    ),
    "commuter": (4, "The battery is good and gets me through a long commute. It is light and fits in a pocket."),
    "keywords": (5, "battery screen camera price speaker battery camera screen battery price camera screen " * 3),
}
SORTS = ["Most helpful", "Most informative", "Shop's order"]
LIGHT = "body { background: #fff; color: #222; font: 15px/1.4 sans-serif } #list { padding: 0; list-style: none }"
DARK = f"{LIGHT} body {{ background: #111; color: #ddd }}"
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def only(*names):
    return {name: REVIEWS[name] for name in names}


def parts(stars, text):
    return (
        f'<i data-hook="review-star-rating" class="a-star-{stars}">{stars}.0 out of 5 stars</i>'
        f'<p data-hook="review-body">{escape(text)}</p>'
        f"{'<button>Read more</button>' if text.endswith('…') else ''}"
    )


def card(name, stars, text):
    return f'<li data-hook="review" id="{name}">{parts(stars, text)}</li>'


def shop(reviews=REVIEWS, style=LIGHT, card=card, around='<ul id="list">{}</ul>'):
    cards = "\n".join(card(name, *review) for name, review in reviews.items())
    return (
        f'<!doctype html><html lang="en"><title>{PRODUCT}</title><style>{style}</style>'
        f'<main><h1 id="productTitle">{PRODUCT}</h1>{around.format(cards)}</main></html>'
    )


def open_shop(browser, *arguments, state="ranked", **options):
    return browser.open(shop(*arguments, **options), URL, state)


def reply_to(server, reviews=REVIEWS):
    """The server's own reply for the page, with the reviews by id."""
    entries = [{"id": name, "text": text} for name, (_, text) in reviews.items()]
    reply = server.rank(*entries, product={"title": PRODUCT})
    return reply | {"reviews": {entry["id"]: entry for entry in reply["reviews"]}}


def showing(page):
    """The ids of the reviews in sight, in their order."""
    return in_sight(page)


def bar(page):
    return page.get_by_role("group", name="ReviewRank")


def badge(page, name):
    return page.locator(f"#{name} reviewrank-badge")


def chip(page, feature):
    return page.get_by_role("group", name="What reviewers say").get_by_role(
        "button", name=re.compile(rf"^{feature} \d")
    )


def picks(page):
    return page.get_by_role("group", name="Start with these").get_by_role("button")


def by_mouse(control):
    control.click()


def by_keyboard(control, key="Enter"):
    """Reaches the control with Tab alone, from the top of its page."""
    page = control.page
    control.wait_for()
    page.evaluate("document.activeElement.blur(); getSelection().collapse(document.body, 0)")
    for _ in range(80):
        page.keyboard.press("Tab")
        if control.evaluate("control => control.matches(':focus-visible')"):
            return page.keyboard.press(key)
    raise AssertionError(f"Tab does not reach {control}")


def accessibility_faults(page):
    """What axe-core finds against WCAG 2.2 AA."""
    page.evaluate(AXE.read_text("utf-8"))
    result = page.evaluate("tags => axe.run({runOnly: tags})", WCAG_AA)
    assert "color-contrast" in [rule["id"] for rule in result["passes"]]
    return [
        (rule["id"], node["html"], node["failureSummary"]) for rule in result["violations"] for node in rule["nodes"]
    ]
