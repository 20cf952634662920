"""A shop page for the tests of the extension's engine, with generated reviews, and what they expect of it."""

import random
from html import escape

from .servers import wait_until

URL = "https://www.amazon.com/dp/B000000001"
WIDGET_URL = "https://loox.io/widget/shop/reviews/1"
PRODUCT = "Acme Z5 phone"
OPENINGS = [
    "Okay.",
    "Arrived on Tuesday.",
    "My sister chose it.",
    "I have used it for six months.",
    "Second one I own.",
]
PARTS = ["battery", "screen", "camera", "speaker", "price", "charger", "signal", "memory", "software", "design"]
VERDICTS = [
    "is better than I expected",
    "was a let-down after a week",
    "holds up well on long trips",
    "is not as good as on my old one",
    "works fine outdoors",
    "got worse with the last update",
    "is the main reason to buy it",
]
# The page's script does what a shop's would, on the nodes that it made, with no knowledge of ReviewRank.
SCRIPT = """
const list = () => document.querySelector('#list');
const item = (id) => document.getElementById(id);
const parse = (html) => document.createRange().createContextualFragment(html);
"""
SHOWN = """(root) => [...root.querySelectorAll('[data-hook=review]')].map((item) => ({
  id: item.id,
  title: item.querySelector('[data-hook=review-title]').textContent,
  text: item.querySelector('[data-hook=review-body]').textContent,
  score: item.dataset.reviewrankScore ? Number(item.dataset.reviewrankScore) : null,
  badges: [...item.querySelectorAll('reviewrank-badge')].map((badge) => badge.shadowRoot?.textContent),
}))"""


def review(number):
    """Reviews grow with their number within each ten, so the shop's order is far from the best one."""
    chance = random.Random(number)
    sentences = [f"The {part} {chance.choice(VERDICTS)}." for part in chance.sample(PARTS, 1 + number % 10 // 2)]
    text = " ".join([chance.choice(OPENINGS), *sentences])
    return {"id": f"r{number}", "title": f"Day {number}", "text": text, "rating": 1 + number % 5}


def reviews(count, first=0):
    return [review(number) for number in range(first, first + count)]


def ids(some):
    return [entry["id"] for entry in some]


def card(entry):
    """Amazon's markup, with schema.org's for the other hosts."""
    return (
        f'<li data-hook="review" id="{entry["id"]}" itemscope="" itemtype="https://schema.org/Review">'
        f'<i data-hook="review-star-rating" class="a-star-{entry["rating"]}">{entry["rating"]}.0 out of 5 stars</i>'
        f'<h4 data-hook="review-title" itemprop="name">{escape(entry["title"])}</h4>'
        f'<p data-hook="review-body" itemprop="reviewBody">{escape(entry["text"])}</p>'
        "<button onclick=\"this.textContent = 'Thanks'\">Helpful</button></li>"
    )


def cards(some):
    return "\n".join(map(card, some))


def page_around(body):
    return (
        f'<!doctype html><html lang="en"><title>{PRODUCT}</title><script>{SCRIPT}</script>'
        f'<body><h1 id="productTitle">{PRODUCT}</h1><main>{body}</main></body></html>'
    )


def page_of(some, before="", after=""):
    return page_around(f'{before}<ul id="list">{cards(some)}</ul>{after}')


def page_with_widget():
    return page_around(f'<iframe src="{WIDGET_URL}" width="800" height="600"></iframe>')


def add_reviews(page, some):
    page.evaluate("html => list().append(parse(html))", cards(some))


def replace_list(page, some):
    page.evaluate("html => list().replaceChildren(parse(html))", cards(some))
    return some


def shown(page, root="document"):
    return page.evaluate(f"({SHOWN})({root})")


def scores_of(server, some):
    request = {
        "product": {"title": PRODUCT},
        "reviews": [{key: r[key] for key in ("id", "title", "text")} for r in some],
    }
    return {entry["id"]: entry["helpfulness"] for entry in server.post("/v1/rank", request)[1]["reviews"]}


def expect_ranked(page, server, some, order=None, root="document"):
    """Waits until exactly these reviews show, each with its own text, score and badge, best first or in `order`."""
    scores = scores_of(server, some)
    order = order or sorted(ids(some), key=scores.get, reverse=True)
    texts = {entry["id"]: entry["text"] for entry in some}
    expected = [(name, texts[name], scores[name], 1) for name in order]
    found = []

    def holds():
        found[:] = [(r["id"], r["text"], r["score"], len(r["badges"])) for r in shown(page, root)]
        return found == expected and page.evaluate("document.documentElement.dataset.reviewrankState") == "ranked"

    try:
        wait_until(holds, 30)
    except AssertionError:
        assert found == expected
        raise
    for entry in shown(page, root):
        assert str(int(entry["score"] + 0.5)) in entry["badges"][0]
