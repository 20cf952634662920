"""In a single-page shop, what the shopper chose for one product does not carry over to the next."""

import pytest
from playwright.sync_api import expect

from tests.support.living_shop import URL, expect_ranked, ids, in_sight, page_of, replace_list, reviews
from tests.support.varied_shop import bar, chip

SIGNS = {
    "title": "item('productTitle').textContent = 'Acme Z6 phone'",
    "path": "history.pushState(null, '', '/dp/B000000002')",
    "query": "history.pushState(null, '', '?product_id=2')",
    "fragment": "history.pushState(null, '', '#/products/2')",
}


@pytest.mark.parametrize("sign", SIGNS)
def test_a_chip_and_the_shops_order_end_with_the_product(browser, server, sign):
    page = browser.open(page_of(reviews(8)), URL)
    bar(page).get_by_role("button", name="Shop's order").click()
    chip(page, "battery").click()
    assert len(in_sight(page)) < 8

    page.evaluate(SIGNS[sign])
    # Variants of a product share some of their reviews.
    following = replace_list(page, reviews(8, first=6))

    expect(bar(page).get_by_role("button", pressed=True)).to_have_text("Most helpful")
    expect(page.locator("[data-reviewrank-score]:visible")).to_have_count(8)
    # Under one product code and one name, the earlier reviews stay in the set.
    expect(bar(page)).to_contain_text(f"{8 if sign in ('title', 'path') else 14} reviews ranked")
    if sign != "title":
        expect_ranked(page, server, following)


def test_the_next_page_of_the_same_product_keeps_the_order_but_not_the_chip(browser, server):
    page = browser.open(page_of(reviews(8)), URL)
    bar(page).get_by_role("button", name="Shop's order").click()
    chip(page, "battery").click()
    page.evaluate("history.pushState(null, '', '?page=2')")
    following = replace_list(page, reviews(8, first=10))
    expect_ranked(page, server, following, order=ids(following))
    assert in_sight(page) == ids(following)
