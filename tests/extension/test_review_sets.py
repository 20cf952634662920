"""The pages that the shopper opens add up to one set for each product, in memory alone."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import living_shop
from tests.support.browser import wait_for_state
from tests.support.paged_shop import cards, expect_count, reviews, shop_page
from tests.support.servers import wait_until

SHOP = "https://shop.example"
REPLACE = "html => list().replaceChildren(parse(html))"
HISTOGRAM = "<table>{}</table>".format(
    "".join(f"<tr><td>{stars} star<td>{share}%" for stars, share in [(5, 60), (4, 20), (3, 6), (2, 4), (1, 10)])
)


def kept(browser):
    """The titles in each set."""
    stored = browser.console.evaluate("chrome.storage.session.get()")
    sets = [value for key, value in stored.items() if key.startswith("reviews ")]
    return sorted([review["title"] for review in each["reviews"]] for each in sets)


def titles(some):
    return [entry["title"] for entry in some]


def open_kept(browser, html, url):
    page = browser.open(html, url)
    wait_until(lambda: kept(browser))
    return page


@pytest.mark.parametrize(
    ("first", "second", "name", "is_same"),
    [
        ("/phone?utm_source=mail", "/phone?page=2&sort=new", "Acme Z5 phone", True),
        ("/phone", "/phone/reviews/page/2", "Reviews of Acme Z5 phone", True),
        ("/ip/acme/4412345", "/reviews/product/4412345", "Acme Z5 phone", True),
        ("/phone", "/phone", "Acme Z5 phone case", False),
        ("/phone", "/phone-2", "Acme Z5 phone", False),
        ("/#/products/1", "/#/products/2", "Acme Z5 phone", False),
        ("/show?art=1", "/show?art=2", "Acme Z5 phone", False),
    ],
)
def test_pages_of_one_product_add_up_and_no_others(browser, first, second, name, is_same):
    one = open_kept(browser, shop_page(reviews(4)), SHOP + first)
    two = browser.open(shop_page(reviews(4, first=3), name=name), SHOP + second)
    expected = [titles(reviews(7))] if is_same else [titles(reviews(4)), titles(reviews(4, first=3))]
    wait_until(lambda: kept(browser) == expected)
    expect_count(two, 7 if is_same else 4)
    one.evaluate("dispatchEvent(new Event('focus'))")  # Playwright keeps every tab in focus.
    expect_count(one, 7 if is_same else 4)


def test_pages_that_name_no_product_stay_apart_even_at_one_address(browser):
    browser.open(f"<ul>{cards(reviews(4))}</ul>", f"{SHOP}/viewer")
    nameless = browser.open(f"<ul>{cards(reviews(4, first=4))}</ul>", f"{SHOP}/viewer")
    open_kept(browser, shop_page(reviews(3)), f"{SHOP}/phone")
    assert kept(browser) == [titles(reviews(3))]
    expect_count(nameless, 4)


@pytest.mark.parametrize("order", [("name", "reviews"), ("reviews", "name")])
def test_a_single_page_shop_changes_its_product_piece_by_piece(browser, order):
    page = open_kept(browser, shop_page(reviews(4)), f"{SHOP}/phone")
    steps = {
        "name": "history.pushState(null, '', '/mug'); document.title = document.querySelector('h1').innerText = 'Mug'",
        "reviews": f"({REPLACE})({json.dumps(cards(reviews(5, first=10)))})",
    }
    # The click leads to a scan, as it would in a shop.
    page.get_by_text("Add to cart").click()
    page.evaluate(f"() => {{ {steps[order[0]]}; setTimeout(() => {{ {steps[order[1]]} }}, 600) }}")
    wait_until(lambda: len(kept(browser)) == 2)
    assert kept(browser) == [titles(reviews(4)), titles(reviews(5, first=10))]
    expect_count(page, 5)


def test_a_review_that_is_expanded_or_translated_is_still_one(browser):
    some = reviews(4, first=6)
    page = open_kept(browser, shop_page([{**some[0], "text": some[0]["text"][:50] + "…"}, *some[1:]]), f"{SHOP}/phone")
    for name, text in [("r6", some[0]["text"]), ("r7", "Der Akku hält zwei Tage, und das Display ist hell.")]:
        page.evaluate("([name, text]) => { item(name).querySelector('p').textContent = text }", [name, text])
        wait_until(lambda text=text: text in str(browser.rank_requests()[-1]))
    page.get_by_text("Add to cart").click()
    assert len(browser.rank_requests()[-1]["reviews"]) == 4
    assert kept(browser) == [titles(some)]


def test_the_sample_is_compared_with_all_the_ratings(browser):
    declared = {"@type": "Product", "aggregateRating": {"ratingValue": "4.2", "reviewCount": 900}}
    script = f'<script type="application/ld+json">{json.dumps(declared)}</script>'
    for path, summary, line in [
        ("/a", script, "These 4 reviews average 2.5 ★; all ratings average 4.2 ★."),
        ("/b", script + HISTOGRAM, "These 4 reviews average 2.5 ★; 14% of all ratings are one or two stars."),
        ("/c?stars=1", script, "Not a fair sample: these came through a filter by stars. All ratings average 4.2 ★."),
    ]:
        page = browser.open(shop_page(reviews(4), before=summary), SHOP + path)
        expect(page.locator("reviewrank-bar .sample")).to_have_text(line)


def test_what_the_shops_own_filter_shows_is_no_fair_sample(browser):
    page = open_kept(browser, shop_page(reviews(4), before="<button id='one'>1 star</button>"), f"{SHOP}/phone")
    page.locator("#one").click()
    page.evaluate(REPLACE, cards([{**entry, "rating": 1} for entry in reviews(3, first=10)]))
    expect(page.locator("reviewrank-bar .sample")).to_contain_text("Not a fair sample: 3 of these 7")


def test_amazons_link_says_that_it_needs_a_sign_in(browser):
    page = browser.open(living_shop.page_of([{**entry, "rating": 5} for entry in reviews(4)]), living_shop.URL)
    expect(page.get_by_role("link", name="See critical reviews (needs sign-in)")).to_be_visible()


def test_no_review_is_written_to_disk(start_browser, server, tmp_path):
    secret = "The zebrafish pattern on the back wore off within a fortnight."
    with start_browser(server.port, profile=tmp_path) as browser:
        page = open_kept(browser, shop_page([*reviews(3), {**reviews(4)[3], "text": secret}]), f"{SHOP}/phone")
        browser.files[f"{SHOP}/phone?page=2"] = shop_page(reviews(4, first=4))
        page.goto(f"{SHOP}/phone?page=2")
        wait_for_state(page, "ranked")
        expect_count(page, 8)
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert [encoding for encoding in ("utf-8", "utf-16-le") if "zebrafish".encode(encoding) in stored] == []
