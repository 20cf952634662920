"""A shop page for the tests of the extension's engine, with generated reviews, and what they expect of it."""

import random
from html import escape

from .servers import eventually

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
# Sorts elements as they stand on screen. What is hidden has no position, and goes by its CSS order.
ON_SCREEN = """(elements) => {
  const order = (element) => Number(getComputedStyle(element).order);
  const all = [...elements].sort((a, b) => a.parentNode === b.parentNode ? order(a) - order(b) : 0);
  const visible = all.filter((element) => element.checkVisibility()).sort((a, b) => {
    const [p, q] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
    const across = getComputedStyle(a).direction === 'rtl' ? q.left - p.left : p.left - q.left;
    return p.bottom - p.height / 2 <= q.top || q.bottom - q.height / 2 <= p.top ? p.top - q.top : across;
  });
  return all.map((element) => element.checkVisibility() ? visible.shift() : element);
}"""
SHOWN = (
    "(root) => ("
    + ON_SCREEN
    + """)(root.querySelectorAll('[data-hook=review]')).map((item) => ({
  id: item.id,
  title: item.querySelector('[data-hook=review-title]').textContent,
  text: item.querySelector('[data-hook=review-body]').textContent,
  score: item.dataset.reviewrankScore ? Number(item.dataset.reviewrankScore) : null,
  badges: [...item.querySelectorAll('reviewrank-badge')].map((badge) => badge.shadowRoot?.textContent),
}))"""
)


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


def in_sight(page, selector="[data-hook=review]"):
    """The ids of the elements that show, in their order on screen."""
    elements = f"({ON_SCREEN})(document.querySelectorAll(selector))"
    return page.evaluate(f"selector => {elements}.filter((e) => e.checkVisibility()).map((e) => e.id)", selector)


def best_first(server, some):
    return sorted(ids(some), key=scores_of(server, some).get, reverse=True)


def scores_of(server, some):
    request = {
        "product": {"title": PRODUCT},
        "reviews": [{key: r[key] for key in ("id", "title", "text")} for r in some],
    }
    return {entry["id"]: entry["helpfulness"] for entry in server.post("/v1/rank", request)[1]["reviews"]}


def expect_ranked(page, server, some, order=None, root="document"):
    """Waits until exactly these reviews show, each with its own text, score and badge, best first or in `order`."""
    scores = scores_of(server, some)
    order = order or best_first(server, some)
    texts = {entry["id"]: entry["text"] for entry in some}
    expected = [(name, texts[name], scores[name], 1) for name in order]

    def check():
        assert [(r["id"], r["text"], r["score"], len(r["badges"])) for r in shown(page, root)] == expected
        assert page.evaluate("document.documentElement.dataset.reviewrankState") == "ranked"

    eventually(check)
    for entry in shown(page, root):
        assert str(int(entry["score"] + 0.5)) in entry["badges"][0]
