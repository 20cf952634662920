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


NOT_SORTS = {
    "show more": '<button data-next-uri="/reviews?limit=5&amp;orderBy=rating%20desc">Load further reviews</button>',
    "a pager": '<nav data-sort="recent"><button data-sort="recent" data-page="2">2</button></nav>',
    "a star filter": '<div class="sort-bar"><button data-sort-key="rating">5 stars (12)</button></div>',
    "a filter in any language": '<button data-query=\'{"sortBy": "date", "stars": 1}\'>Yksi tähti</button>',
}
SORTS = {
    "a label": "<button>Rating: Low to High</button>",
    "another": "<button><span>Most critical</span></button>",
    "a name": '<div class="sort-and-filter"><button data-sort="date">Uusimmat</button></div>',
}


@pytest.mark.parametrize("control", NOT_SORTS | SORTS)
def test_a_control_is_a_sort_by_what_it_says_and_not_by_the_query_that_it_carries(browser, server, control):
    page = browser.open(page_of(reviews(6), f'<div id="controls">{(NOT_SORTS | SORTS)[control]}</div>'), URL)
    page.click("#controls button")
    some = replace_list(page, reviews(6, first=10))
    expect_ranked(page, server, some, order=ids(some) if control in SORTS else None)


def test_reviews_that_are_only_added_never_come_from_a_sort(browser, server):
    page = browser.open(page_of(reviews(6), '<button id="more" data-sort="date">Lisää</button>'), URL)
    page.click("#more")
    page.evaluate("history.replaceState(null, '', '?sort=date')")
    add_reviews(page, reviews(4, first=6))
    expect_ranked(page, server, reviews(10))


def test_a_sort_that_leaves_the_shops_list_as_it_was_still_shows(browser, server):
    page = browser.open(page_of(reviews(6), "<select><option>Featured<option>Newest</select>"), URL)
    page.press("main > select", "ArrowDown")
    expect_ranked(page, server, reviews(6), order=ids(reviews(6)))


@pytest.mark.parametrize("picked", [False, True])
def test_a_pagers_links_keep_a_sort_that_was_picked_and_do_not_pick_one(browser, server, picked):
    links = "".join(f'<a id="p{n}" href="?sortBy=recent&amp;page={n}">{n}</a>' for n in (1, 2, 3))
    page = browser.open(page_of(reviews(6), links.replace(">1<", ">Newest<")), URL)
    for number in (1, 2, 3) if picked else (2, 3):
        page.click(f"#p{number}")
        page.wait_for_url(f"**page={number}")
        expect_ranked(page, server, reviews(6), order=ids(reviews(6)) if picked else None)
