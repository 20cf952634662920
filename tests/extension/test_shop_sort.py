"""An order that the shopper has picked from the shop is kept, and nothing else is taken for one."""

import pytest

from tests.support.browser import wait_for_state
from tests.support.living_shop import (
    URL,
    add_reviews,
    cards,
    expect_ranked,
    ids,
    page_of,
    replace_list,
    review,
    reviews,
    shown,
)


@pytest.mark.parametrize(
    ("name", "option", "shop_order"),
    [
        ("sortBy", "Neueste", True),
        ("x9f", "Most recent", True),
        ("star-filter", "5", False),
        ("assorted", "Red", False),
    ],
)
def test_other_reviews_fetched_by_the_shops_sort_keep_its_order(browser, server, name, option, shop_order):
    page = browser.open(page_of(reviews(6), f'<select id="{name}"><option>All<option>{option}</select>'), URL)
    page.select_option("main > select", option)
    replace_list(page, [])
    wait_for_state(page, "no-reviews")
    for some in (reviews(6, first=10), reviews(6, first=20)):
        expect_ranked(page, server, replace_list(page, some), order=ids(some) if shop_order else None)


def test_a_sort_that_reloads_the_page_is_kept_but_not_one_from_a_link(browser, server):
    page = browser.open(page_of(reviews(6), '<a id="newest" href="?sortBy=recent">Newest</a>'), URL)
    page.click("#newest")
    page.wait_for_url("**sortBy=recent")
    expect_ranked(page, server, reviews(6), order=ids(reviews(6)))
    expect_ranked(browser.open(url=f"{URL}?sort=price"), server, reviews(6))


def test_a_carousel_that_loops_by_moving_its_cards_is_not_jammed_or_taken_for_a_sort(browser, server):
    page = browser.open(page_of(reviews(8), f'<div id="featured">{cards(reviews(3, first=15))}</div>'), URL)
    featured = "item('featured').querySelector('li')"
    firsts = []
    for number in (8, 9, 10):
        page.evaluate(f"item('featured').append({featured})")
        add_reviews(page, [review(number)])
        page.wait_for_selector(f"#r{number}[data-reviewrank-score]")
        firsts.append(page.evaluate(f"{featured}.id"))
    assert sorted(firsts) == ids(reviews(3, first=15))
    scores = [entry["score"] for entry in shown(page, "list()")]
    assert scores == sorted(scores, reverse=True)
    assert ids(shown(page, "list()")) != ids(reviews(11))


def test_sorting_a_list_of_products_says_nothing_about_the_reviews_that_follow(browser, server):
    page = browser.open(page_of([], '<button id="sortBy">Price</button>'), URL, "no-reviews")
    page.click("#sortBy")
    expect_ranked(page, server, replace_list(page, reviews(6)))
