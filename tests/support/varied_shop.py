"""A shop page for the tests of what is drawn: model-written reviews of every kind, and ways to look at the result."""

import re
from html import escape

from playwright.sync_api import expect

from .browser import PATIENCE_MS, ROOT
from .living_shop import PRODUCT, URL, in_sight
from .servers import wait_until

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
# Several reviews make each point. "report" is the only one with few stars, and is a safety report.
RECURRING = {
    "thanks": REVIEWS["thanks"],
    "thorough": REVIEWS["thorough"],
    "commute": (4, "The screen is bright and easy to read outdoors. The battery dies by lunchtime every day."),
    "office": (5, "The battery runs out before lunch. The camera takes sharp, colourful photos."),
    "trip": (4, "The battery is flat after only four hours. The screen stays bright and readable in the sun."),
    "case": (3, "The plastic back cracked after two weeks. The speaker crackles at high volume."),
    "calls": (4, "Calls keep dropping on the train. The fingerprint reader unlocks it instantly."),
    "report": (1, "The charger melted and burned my hand."),
}
CAROUSEL = "#list { display: flex; gap: 12px; overflow: hidden } li { flex: 0 0 280px; padding: 8px }"
SORTS = ["Most helpful", "Most informative", "Shop's order"]
LIGHT = "body { background: #fff; color: #222; font: 15px/1.4 sans-serif } #list { padding: 0; list-style: none }"
DARK = f"{LIGHT} body {{ background: #111; color: #ddd }}"
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
HIGHLIGHTED = """() => [...(CSS.highlights.get('reviewrank') ?? [])].map(({startContainer, startOffset, endOffset}) =>
  [startContainer.parentElement.closest('[id]').id, startContainer.data.slice(startOffset, endOffset)])"""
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


def reply_to(server, reviews=REVIEWS, **fields):
    """The server's own reply for the page, with the reviews by id."""
    entries = [{"id": name, "text": text} for name, (_, text) in reviews.items()]
    reply = server.rank(*entries, product={"title": PRODUCT}, **fields)
    return reply | {"reviews": {entry["id"]: entry for entry in reply["reviews"]}}


def showing(page):
    """The ids of the reviews in sight, in their order."""
    return in_sight(page)


def bar(page):
    return page.get_by_role("group", name="ReviewRank")


def badge(page, name):
    return page.locator(f"#{name} reviewrank-badge")


def chip(page, feature):
    """A feature's chip, after revealing the chips if they are not showing."""
    toggle = bar(page).get_by_role("button", name=re.compile(r"^(All )?\d+ features?$"))
    if toggle.get_attribute("aria-expanded") == "false":
        toggle.click()
    chips = page.get_by_role("group", name="What reviewers say")
    return chips.get_by_role("button", name=re.compile(rf"^{feature} \d"))


def findings(page, title="What goes wrong"):
    return page.get_by_role("group", name=title).locator("[aria-pressed]:visible")


def picks(page):
    return page.get_by_role("group", name="Start with these").locator(".pick")


def status(page):
    return bar(page).get_by_role("status").first


def ask(page, question):
    """Types into the field, whose frame no locator can reach, and presses Enter."""
    field = bar(page).get_by_role("search")

    def has_taken_a_click():
        field.click()
        return "focused" in field.get_attribute("class")

    wait_until(has_taken_a_click)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(question)
    page.keyboard.press("Enter")


def highlighted(page):
    """The highlighted pieces of text, by the id of their review."""
    pieces = {}
    for name, piece in page.evaluate(HIGHLIGHTED):
        pieces.setdefault(name, []).append(piece)
    return pieces


def panel(page):
    return page.get_by_role("dialog")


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
