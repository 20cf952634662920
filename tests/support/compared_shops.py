"""Shops built on real libraries, and a shopper who takes the same seeded steps with the extension and without."""

import json
import random
import re
from pathlib import Path

from .living_shop import ON_SCREEN, URL, page_around, reviews
from .node import node_output
from .servers import eventually, wait_until

OFF_HOST = "www.amazon.de"
STEPS = 10
# By name: the script in apps/compared, its options, and whether its list is fixed.
SHOPS = {
    "react": ("react", {}, False),
    "vue": ("vue", {}, False),
    "svelte": ("svelte", {}, False),
    "svelte-if": ("svelte", {"conditional": True}, False),
    "alpine": ("alpine", {}, False),
    "lit": ("lit", {}, False),
    "jquery": ("jquery", {}, False),
    "slick": ("slick", {}, True),
    "slick-fade": ("slick", {"fade": True}, True),
    "slick-late": ("slick", {"late": True}, True),
    "owl": ("owl", {}, True),
    "owl-late": ("owl", {"late": True}, True),
    "swiper": ("swiper", {}, True),
    "masonry": ("masonry", {}, True),
}
STYLE = """<style>body { font: 15px/1.4 sans-serif; color: #222 } main { width: 800px; margin: auto }
  .card { margin: 16px 0; padding: 12px; border: 1px solid #ccc; border-radius: 8px; background: #fafafa }
  .card > :first-child { margin-top: 0 } .card > :last-child { margin-bottom: 4px } h4 { margin: 0 }
  i::before { content: "★"; color: #b45309 } #controls button { margin-right: 8px }</style>"""
# A card is in sight if the page would show it with enough scrolling, which a carousel's window does not allow.
# Its controls are those inside it, and those between it and the next card on screen.
LOOK = """() => {
  const root = document.querySelector('review-list')?.shadowRoot ?? document.querySelector('#app');
  const frame = document.querySelector('main').getBoundingClientRect();
  const inSight = (element) => {
    const {left, width} = element.getBoundingClientRect(), middle = left + width / 2;
    return element.checkVisibility({opacityProperty: true}) && frame.left < middle && middle < frame.right;
  };
  const cards = [];
  for (const part of (ON_SCREEN)([...root.querySelectorAll('.card, .actions')].filter(inSight))) {
    if (part.matches('.card')) cards.push({part, buttons: []});
    cards.at(-1).buttons.push(...part.querySelectorAll('button'));
  }
  window.buttons = Object.fromEntries([
    ...[...document.querySelectorAll('#controls button')].map((button) => [button.textContent, button]),
    ...cards.flatMap(({part, buttons}) => buttons.map((button, i) => [`${part.dataset.id} ${i}`, button])),
  ]);
  const origin = cards[0]?.part.getBoundingClientRect();
  const bar = document.querySelector('reviewrank-bar')?.shadowRoot;
  return {
    state: document.documentElement.dataset.reviewrankState ?? null,
    controls: Object.keys(buttons).sort(),
    summary: bar?.querySelector('.summary').textContent ?? '',
    cards: cards.map(({part, buttons}) => {
      const {x, y, width, height} = part.getBoundingClientRect();
      const marked = part.closest('[data-reviewrank-score]');
      return {
        shows: [part.dataset.id, part.querySelector('p').textContent, ...buttons.map((button) => button.textContent)],
        box: [x - origin.x, y - origin.y, width, height].map(Math.round),
        score: marked && Number(marked.dataset.reviewrankScore),
        fixed: marked && marked.hasAttribute('data-reviewrank-fixed'),
        badges: [...part.querySelectorAll('reviewrank-badge')].map((badge) => badge.shadowRoot?.textContent ?? ''),
      };
    }),
  };
}""".replace("ON_SCREEN", ON_SCREEN)
NEXT_FRAME = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"
# It clicks whatever is on top at the middle of the control, as a shopper would.
PRESS = f"""async (name) => {{
  const button = buttons[name];
  scrollBy(0, button.getBoundingClientRect().top - innerHeight / 2);
  await {NEXT_FRAME};
  const {{x, y, width, height}} = button.getBoundingClientRect();
  button.getRootNode().elementFromPoint(x + width / 2, y + height / 2).click();
  await {NEXT_FRAME};
}}"""


def bundle_apps(folder: Path, sources: list[str], **options) -> dict[str, str]:
    """The bundles of these scripts in tests/support/apps, by their names. Takes esbuild's options."""
    entries = [f"tests/support/apps/{source}.js" for source in sources]
    node_output("tests/support/bundle-apps.js", json.dumps({"entryPoints": entries, "outdir": str(folder), **options}))
    return {bundle.stem: bundle.read_text("utf-8") for bundle in folder.glob("*.js")}


def bundle_shops(folder: Path, names=SHOPS) -> dict[str, str]:
    return bundle_apps(folder, sorted({f"compared/{SHOPS[name][0]}" for name in names}))


def shop_page(name, bundles):
    script, options, _ = SHOPS[name]
    options = {"products": [reviews(15), reviews(15, first=23)], **options}
    setup = f"window.options = {json.dumps(options)}; window.errors = []; onerror = (error) => errors.push(error)"
    body = '<h2 id="customerReviews">Reviews</h2><p id="controls"></p><div id="app"></div>'
    return page_around(f"{STYLE}{body}<script>{setup}</script><script>{bundles[script]}</script>")


def walk(page, seed):
    """The steps that the seed leads to without the extension, and what the shopper sees before and after each."""
    chance = random.Random(seed)
    page.evaluate(f"async () => {{ window.startShop?.(); await {NEXT_FRAME} }}")
    steps, sights = [], [page.evaluate(LOOK)]
    for _ in range(STEPS):
        of_cards = [name for name in sights[-1]["controls"] if name[-1].isdigit()]
        of_shop = [name for name in sights[-1]["controls"] if name not in of_cards]
        steps.append(chance.choice(of_cards if of_cards and chance.random() < 0.35 else of_shop))
        page.evaluate(PRESS, steps[-1])
        sights.append(page.evaluate(LOOK))
    return steps, sights


def check_sight(seen, plain, fixed, sorted_by_shop):
    cards, plain_cards = ([card["shows"] for card in sight["cards"]] for sight in (seen, plain))
    assert sorted(cards) == sorted(plain_cards)
    if not cards:
        return
    assert seen["state"] == "ranked"
    assert all(len(card["badges"]) == 1 and "Usefulness" in card["badges"][0] for card in seen["cards"])
    assert {card["fixed"] for card in seen["cards"] if card["score"] is not None} <= {fixed}
    if fixed or sorted_by_shop:
        assert cards == plain_cards
    if fixed:
        assert [card["box"] for card in seen["cards"]] == [card["box"] for card in plain["cards"]]
        return
    ranked, *_ = re.findall(r"\d+", seen["summary"])
    from_other_pages = sum(map(int, re.findall(r"with (\d+) from", seen["summary"])))
    assert int(ranked) - from_other_pages == len(cards)
    scores = [card["score"] for card in seen["cards"]]
    assert sorted_by_shop or scores == sorted(scores, reverse=True)


def compare(open_page, name, bundles, seed):
    """Asserts that the shopper sees the same reviews, and that each control acts on the same one, at every step.

    `open_page(html, url)` must have the extension off on `OFF_HOST`. Returns the page that has it on.
    """
    html, (_, options, fixed) = shop_page(name, bundles), SHOPS[name]
    steps, sights = walk(open_page(html, URL.replace("www.amazon.com", OFF_HOST)), f"{name} {seed}")
    assert sights[0]["state"] != "ranked" and sights[0]["cards"]
    page = open_page(html, URL)
    if options.get("late"):
        wait_until(lambda: page.evaluate(LOOK)["state"] == "ranked")
        page.evaluate("void startShop()")

    sorted_by_shop = False
    for number, plain in enumerate(sights):
        if number > 0:
            page.evaluate(PRESS, steps[number - 1])
            sorted_by_shop = {"Newest": True, "Another product": False}.get(steps[number - 1], sorted_by_shop)
        try:
            eventually(lambda: check_sight(page.evaluate(LOOK), plain, fixed, sorted_by_shop))  # noqa: B023
        except AssertionError as error:
            error.add_note(f"After {steps[:number]}")
            raise
    assert page.evaluate("errors") == []
    return page
