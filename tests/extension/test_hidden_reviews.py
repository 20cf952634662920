"""What the shop hides stays hidden and is not counted, and what it reveals is ranked."""

import pytest
from playwright.sync_api import expect

from tests.support.living_shop import URL, best_first, cards, in_sight, page_around, page_of, reviews
from tests.support.servers import wait_until
from tests.support.varied_shop import REVIEWS, bar, card, chip, only, open_shop, picks, reply_to, showing

HIDDEN = ["fire", "thorough", "critical"]


@pytest.mark.parametrize("wrapped", [False, True], ids=["cards", "cards in wrappers"])
def test_the_bar_counts_and_recommends_only_what_the_shop_shows(browser, server, wrapped):
    def wrap(*review):
        return f"<div>{card(*review)}</div>" if wrapped else card(*review)

    some = only("thanks", "nice", "commuter", "photos", *HIDDEN)
    style = f"#list:not(.all) :is({', '.join(f'#{name}' for name in HIDDEN)}) {{ display: none }}"
    page = open_shop(browser, some, style=style, card=wrap)
    reply = reply_to(server, some)
    expect(bar(page)).to_contain_text("4 reviews ranked")
    assert not [text for text in picks(page).all_text_contents() for name in HIDDEN if REVIEWS[name][1][:20] in text]
    battery = [n for n in showing(page) if "battery" in [f["name"] for f in reply["reviews"][n]["features"]]]
    expect(chip(page, "battery")).to_contain_text(f"{len(battery)} review")

    page.evaluate("list.className = 'all'")

    expect(bar(page)).to_contain_text("7 reviews ranked")
    expect(picks(page).filter(has_text="Safety report")).to_be_visible()
    assert showing(page) == reply["order"]
    assert len(browser.rank_requests()) == 1


@pytest.mark.parametrize("inside", ["<ul>{}</ul>", "{}"], ids=["in a list", "as its children"])
def test_reviews_in_a_closed_details_get_a_bar_and_their_order_when_it_opens(browser, server, inside):
    html = f"<details><summary>Reviews</summary>{inside.format(cards(reviews(6)))}</details>"
    page = browser.open(page_around(html), URL)
    expect(bar(page)).to_be_hidden()
    page.evaluate("document.querySelector('details').open = true")
    expect(bar(page)).to_contain_text("6 reviews ranked")
    assert in_sight(page) == best_first(server, reviews(6))


@pytest.mark.parametrize(
    "toggle",
    [
        "list().classList.toggle('closed')",
        "list().toggleAttribute('hidden')",
        "list().style.display = list().style.display === 'none' ? 'block' : 'none'",
        "document.body.toggleAttribute('data-questions')",
        "item('tab').click()",
    ],
    ids=["class", "attribute", "inline style", "an ancestor", "CSS alone"],
)
def test_the_shop_can_still_hide_a_list_that_we_lay_out(browser, server, toggle):
    style = "<style>.closed, [data-questions] ul, :checked ~ ul { display: none }</style><input id=tab type=checkbox>"
    page = browser.open(page_of(reviews(6), style), URL)
    page.evaluate(toggle)
    expect(page.locator("#list")).to_be_hidden()
    expect(bar(page)).to_be_hidden()
    page.evaluate(toggle)
    expect(bar(page)).to_be_visible()
    wait_until(lambda: in_sight(page) == best_first(server, reviews(6)))


def test_the_bar_does_not_take_the_place_of_a_review_that_is_shown_by_position(browser, server):
    style = "<style>#list > :nth-child(n + 5) { display: none } h2 { height: 300px }</style>"
    page = browser.open(page_around(f"{style}<div id=list><h2>Top</h2>{cards(reviews(6))}</div>"), URL)
    assert in_sight(page) == [name for name in best_first(server, reviews(6)) if name in ("r0", "r1", "r2")]


@pytest.mark.parametrize(
    "accordion",
    [
        "<button id=open onclick='this.nextElementSibling.hidden ^= 1'>Reviews</button>",
        "<style>ul { display: none } :checked + ul { display: block }</style><input id=open type=checkbox checked>",
    ],
    ids=["script", "CSS"],
)
def test_the_bar_does_not_come_between_an_accordion_and_its_list(browser, accordion):
    page = browser.open(page_of(reviews(6), accordion), URL)
    for count in (0, 6):
        page.click("#open")
        expect(page.locator("[data-hook=review]:visible")).to_have_count(count)
        expect(bar(page)).to_have_count(count // 6)
