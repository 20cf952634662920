"""Sorting, and giving the page back exactly as it was."""

import json

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support.browser import wait_for_state
from tests.support.living_shop import (
    ON_SCREEN,
    URL,
    best_first,
    card,
    expect_ranked,
    ids,
    in_sight,
    page_around,
    page_of,
    review,
    reviews,
    shown,
)
from tests.support.node import node_output

REPLY = "<p>Seller, 3 May 2026: Thank you for writing. We have sent you a new one.</p>"
FILLERS = ["", "\n  ", "<!--[-->", "<!--]-->", "<!---->", "<hr>", "<h3>Abroad</h3>", "and", "<nav>1 2 3</nav>", REPLY]
CONTAINERS = ["<ul>", "<div style='display: grid; grid-template-columns: 1fr 1fr'>", "<div style='display: flex'>"]
fillers = st.lists(st.sampled_from(FILLERS), max_size=3).map("".join)
lists = st.tuples(st.sampled_from(CONTAINERS), st.lists(st.tuples(fillers, st.integers(0, 30)), max_size=8), fillers)
# The shop's edits: (list, what to do or to insert, place, whether we get a moment to answer).
changes = st.sampled_from(["remove", "move", "<aside>Offer</aside>", card(review(45)), card(review(58))])
edits = st.lists(st.tuples(st.integers(0, 2), changes, st.integers(0, 30), st.booleans()), max_size=5)

# A twin of the page, outside the document, takes the same edits and shows what the shop would have had without us.
LOAD = """html => {
  const main = document.querySelector('main');
  main.innerHTML = html;
  window.twin = main.cloneNode(true);
  window.pairs = [...main.children].map((real, i) => [real, twin.children[i]].map((box) => [box, [...box.childNodes]]));
}"""
EDIT = """async ([number, change, place, pause]) => {
  for (const [box, nodes] of pairs[number % pairs.length]) {
    const node = change[0] === '<' ? parse(change).firstChild : nodes.splice(place % nodes.length, 1)[0];
    const at = 7 * place % (nodes.length + 1);
    if (change === 'remove') node?.remove();
    else if (node) nodes.splice(at, 0, box.insertBefore(node, nodes[at] ?? null));
  }
  if (pause) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}"""
# Bare text between the reviews cannot be given an order, so such a list is fixed.
IN_ORDER = """() => pairs.every(([[box]]) => {
  const cards = (ON_SCREEN)(box.querySelectorAll('[data-reviewrank-score]'));
  if (cards.some((card) => 'reviewrankFixed' in card.dataset)) {
    return [...box.childNodes].filter((node) => node.nodeValue?.includes('and')).length > 1;
  }
  const scores = cards.map((card) => Number(card.dataset.reviewrankScore));
  return scores.every((score, i) => score <= (scores[i - 1] ?? 100));
})""".replace("ON_SCREEN", ON_SCREEN)
UNMOVED = """() => pairs.every(([[box, nodes]]) => [...box.childNodes]
  .filter((node) => node.localName !== 'reviewrank-bar').every((node, i) => node === nodes[i]))"""
RESTORED = """() => [
  document.querySelector('main').innerHTML,
  twin.innerHTML,
  pairs.every(([[box, nodes]]) => [...box.childNodes].every((node, i) => node === nodes[i])),
]"""


def test_reordering_and_restoring_any_page_gives_back_the_same_dom(browser):
    page = browser.open(page_around(""), URL, "no-reviews")

    # Shrinking an example through a browser would take minutes.
    @settings(max_examples=40, phases=[Phase.generate])
    @given(st.lists(lists, min_size=1, max_size=3), edits)
    def check(generated, shop_edits):
        html = "".join(
            f"{start}{''.join(filler + card(review(number)) for filler, number in items)}{card(review(7))}"
            f"{card(review(32))}{end}</{start[1:-1].split()[0]}>"
            for start, items, end in generated
        )
        browser.configure(offSites=["www.amazon.com"])
        wait_for_state(page, "off")
        page.evaluate(LOAD, html)
        browser.configure(offSites=[])
        wait_for_state(page, "ranked")
        assert page.evaluate(IN_ORDER)
        assert page.evaluate(UNMOVED)
        for edit in shop_edits:
            page.evaluate(EDIT, list(edit))

        browser.configure(offSites=["www.amazon.com"])
        wait_for_state(page, "off")
        real, twin, same_nodes = page.evaluate(RESTORED)
        assert real == twin
        assert same_nodes

    check()


def test_each_sort_and_back_without_asking_again(browser, server):
    page = browser.open(page_of(reviews(10)), URL)
    expect_ranked(page, server, reviews(10))
    entries = server.post("/v1/rank", browser.rank_requests()[0])[1]["reviews"]
    information = [-1 if {"stuffing", "duplicate"} & {*entry["flags"]} else entry["information"] for entry in entries]
    by_information = sorted(range(10), key=lambda i: (-information[i], -entries[i]["helpfulness"]))

    browser.configure(sort="information")
    expect_ranked(page, server, reviews(10), order=[f"r{i}" for i in by_information])
    browser.configure(sort="shop")
    expect_ranked(page, server, reviews(10), order=ids(reviews(10)))
    assert len(browser.rank_requests()) == 1


def test_headings_and_pagers_stay_where_they_are(browser, server):
    some = [review(0), review(2), review(9)]
    html = "<ul id=list><h3 id=top>Top</h3>{}{}<hr id=rule>{}<nav id=pager>1 2</nav></ul>".format(*map(card, some))
    page = browser.open(page_around(html), URL)
    first, second, third = best_first(server, some)
    assert in_sight(page, "#list > [id]") == ["top", first, second, "rule", third, "pager"]


def test_unscored_reviews_follow_in_the_shops_order(browser):
    swahili = "Betri inadumu kwa siku mbili na skrini inaonekana vizuri sana hata kwenye jua kali la mchana."
    foreign, empty = {**review(1), "title": "Nzuri sana", "text": swahili}, {**review(2), "title": "", "text": ""}
    page = browser.open(page_of([foreign, empty, review(0), review(9)]), URL)
    assert [(entry["id"], entry["score"] is None) for entry in shown(page)] == [
        ("r9", False),
        ("r0", False),
        ("r1", True),
        ("r2", True),
    ]
    another_product = URL.replace("B000000001", "B000000002")
    browser.open(page_of([foreign, {**foreign, "id": "r3"}]), another_product, "unscored")


def test_a_site_that_is_off_sends_nothing_and_other_sites_go_on(browser, server):
    browser.configure(offSites=["www.amazon.com"])
    page = browser.open(page_of(reviews(5)), URL, "off")
    assert (ids(shown(page)), browser.rank_requests()) == (ids(reviews(5)), [])
    browser.open(page_of(reviews(5)), URL.replace(".com", ".de"))
    browser.configure(offSites=[])
    expect_ranked(page, server, reviews(5))


def test_the_chosen_dictionary_lasts_for_the_product(browser):
    page = browser.open(page_of(reviews(5)), URL)
    tab = browser.tab_id(page)
    browser.console.evaluate("tab => chrome.tabs.sendMessage(tab, {type: 'set-dictionary', dictionary: 'camera'})", tab)
    wait_for_state(page, "ranked")
    report = browser.ask_background(type="tab-status", tabId=tab)
    assert (report["dictionary"], report["dictionaryChosen"], report["ranked"]) == ("camera", True, 5)

    with browser.context.expect_event("request", lambda request: request.method == "POST"):
        page.evaluate("item('productTitle').textContent = 'Acme Z6 phone'; item('r0').remove()")
    assert [request["dictionary"] for request in browser.rank_requests()] == [None, "camera", None]


def test_a_request_keeps_within_the_servers_limits(server):
    script = """
      import { requestFor } from './extension/src/content/score/request.js';
      const [count, start, length] = JSON.parse(process.argv[1]);
      const review = {title: 'A title', text: ''.padEnd(length, start), rating: 3};
      const {request} = requestFor(Array(count).fill(review), {title: null, breadcrumbs: []}, null);
      console.log(JSON.stringify(request));"""
    for count, text, sent in [(10_050, "Fine.", 10_000), (150, "\x01" * 60_000, 39), (2, "Cut in half \ud83d", 2)]:
        request = node_output("--input-type=module", "--eval", script, json.dumps([count, text[:20], len(text)]))
        status, reply = server.post("/v1/rank", request.encode())
        assert (status, len(reply["reviews"])) == (200, sent)
