"""The bar above the reviews: its summary, the sort, the folding switch, the chips and the picks."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_for_state
from tests.support.living_shop import URL
from tests.support.servers import wait_until
from tests.support.varied_shop import (
    REVIEWS,
    SORTS,
    badge,
    bar,
    by_keyboard,
    by_mouse,
    card,
    chip,
    highlighted,
    only,
    open_shop,
    picks,
    reply_to,
    showing,
)

either_way = pytest.mark.parametrize("use", [by_mouse, by_keyboard])
TEXT_NODES = (
    """() => [...document.querySelectorAll('[data-hook=review-body]')].flatMap((body) => [...body.childNodes])"""
)


def expect_showing(page, names):
    expect(page.locator("[data-hook=review]:visible")).to_have_count(len(names))
    wait_until(lambda: showing(page) == names)


def test_one_bar_stands_above_the_reviews_and_counts_them(browser):
    page = open_shop(browser)
    expect(bar(page).locator(".summary")).to_have_text(
        "11 reviews ranked · 1 in an unsupported language", use_inner_text=True
    )
    box = bar(page).bounding_box()
    assert box["y"] + box["height"] <= page.locator("#list").bounding_box()["y"]


def test_with_no_critical_review_it_says_so_and_links_to_the_shops_own(browser):
    page = open_shop(browser, only("thanks", "thorough", "photos"))
    expect(bar(page)).to_contain_text("3 reviews ranked · none critical")
    browser.files["https://www.amazon.com/product-reviews/B000000001"] = "<p>Critical reviews</p>"
    by_keyboard(bar(page).get_by_role("link", name="critical reviews"))
    page.wait_for_url("**/product-reviews/B000000001?filterByStar=critical*")


def test_without_stars_it_does_not_claim_that_none_is_critical(browser):
    def starless(name, stars, text):
        return f'<li data-hook="review" id="{name}"><p data-hook="review-body">{text}</p></li>'

    page = open_shop(browser, only("thorough", "commuter") | {"angry": (1, "Never again. Avoid.")}, card=starless)
    expect(bar(page).locator(".summary")).to_have_text("3 reviews ranked", use_inner_text=True)


def test_when_all_score_low_it_says_that_there_is_little_to_choose(browser):
    page = open_shop(browser, only("thanks", "nice", "happy") | {"fine": (4, "It is fine.")})
    expect(bar(page)).to_contain_text("little to choose")
    expect(picks(page)).to_have_count(0)


def test_with_nothing_scored_it_says_why_and_offers_no_controls(browser):
    other = (5, "Akku kestää kaksi päivää ja näyttö näkyy hyvin myös kirkkaassa auringonpaisteessa.")
    page = open_shop(browser, only("swahili") | {"finnish": other}, state="unscored")
    expect(bar(page).locator(".summary")).to_have_text(
        "No reviews ranked · 2 in unsupported languages", use_inner_text=True
    )
    expect(bar(page).locator("button:visible")).to_have_count(0)


@either_way
def test_each_sort_orders_the_reviews(browser, server, use):
    page = open_shop(browser)
    reply = reply_to(server)
    helpful, informative, shops = (bar(page).get_by_role("button", name=name) for name in SORTS)
    expect(bar(page).get_by_role("button", pressed=True)).to_have_text("Most helpful")

    use(shops)
    expect_showing(page, list(REVIEWS))
    expect(shops).to_be_focused()

    use(informative)
    expect(bar(page).get_by_role("button", pressed=True)).to_have_text("Most informative")
    shares = [reply["reviews"][name]["information"] for name in showing(page) if name not in ("swahili", "keywords")]
    assert shares == sorted(shares, reverse=True)
    expect(badge(page, showing(page)[0]).get_by_role("button")).to_contain_text(f"{int(shares[0])}%")

    use(helpful)
    expect_showing(page, reply["order"])


@either_way
def test_the_switch_folds_low_scoring_reviews_and_says_how_many(browser, use):
    page = open_shop(browser)
    everything = showing(page)
    switch = bar(page).get_by_role("switch")
    expect(switch).not_to_be_checked()

    use(switch)

    folded = set(everything) - set(showing(page))
    assert {"thanks", "nice", "happy", "keywords"} <= folded
    assert not folded & {"thorough", "photos", "critical", "fire", "swahili"}
    expect(switch).to_be_checked()
    expect(switch).to_have_text(f"{len(folded)} low-scoring folded")

    use(switch)
    expect_showing(page, everything)
    expect(switch).to_have_text(f"Fold {len(folded)} low-scoring")


def test_folding_holds_on_the_next_page(browser):
    page = open_shop(browser)
    bar(page).get_by_role("switch").click()
    kept = showing(page)
    wait_until(lambda: browser.stored_settings().get("fold"))
    page.reload()
    wait_for_state(page, "ranked")
    assert showing(page) == kept


def test_folding_spares_the_top_three_a_safety_report_a_preview_and_the_only_critical_review(browser):
    spared = {"sour": (1, "Never again."), "cut": (5, "Well, what can I…"), "fire": REVIEWS["fire"]}
    browser.configure(fold=True, sort="shop")
    reviews = only("thanks", "nice", "happy") | {"fine": (4, "It is fine.")} | spared | only("thorough", "photos")
    page = open_shop(browser, reviews | only("commuter"))
    assert showing(page) == ["thanks", "nice", "happy", *spared, "thorough", "photos", "commuter"]


def test_chips_give_the_servers_counts_with_a_bar_from_five_mentions(browser, server):
    page = open_shop(browser)
    chip(page, "battery").wait_for()
    expect(bar(page)).to_contain_text("What reviewers say in 11 reviews")
    features = reply_to(server)["features"]
    assert {feature["reviews"] >= 5 for feature in features} == {True, False}
    for feature in features:
        button = chip(page, feature["name"])
        expect(button).to_contain_text(f"{feature['positive']} for and {feature['negative']} against")
        expect(button.locator("b")).to_have_text(
            [f"{sign}{feature[side]}" for sign, side in [("+", "positive"), ("−", "negative")] if feature[side]]
        )
        expect(button.locator(".split")).to_have_count(int(feature["reviews"] >= 5))


@either_way
def test_all_reveals_the_chips_and_tab_reaches_them(browser, server, use):
    page = open_shop(browser)
    chips, total = (
        page.get_by_role("group", name="What reviewers say").get_by_role("button"),
        len(reply_to(server)["features"]),
    )
    toggle = bar(page).get_by_role("button", name=f"All {total} features")
    expect(chips).to_have_count(0)
    use(toggle)
    for index in range(total):
        page.keyboard.press("Tab")
        expect(chips.nth(index)).to_be_focused()
    use(toggle)
    expect(chips).to_have_count(0)


@either_way
def test_a_chip_shows_its_reviews_and_highlights_the_words_in_untouched_text(browser, server, use):
    page = open_shop(browser)
    everything, nodes = showing(page), page.evaluate_handle(TEXT_NODES)
    texts = nodes.evaluate("nodes => nodes.map((node) => node.data)")
    count = next(feature["reviews"] for feature in reply_to(server)["features"] if feature["name"] == "camera")

    use(chip(page, "camera"))

    assert showing(page) == [name for name in everything if name in ("thorough", "photos", "free")]
    expect(chip(page, "camera")).to_have_attribute("aria-pressed", "true")
    expect(bar(page).get_by_role("status")).to_have_text(f"Showing the {count} reviews that discuss camera.")
    words = [word for some in highlighted(page).values() for word in some]
    assert words.count("camera") >= 2
    assert "battery" not in words
    assert nodes.evaluate("nodes => nodes.map((node) => node.isConnected && node.data)") == texts

    use(bar(page).get_by_role("button", name="Show all"))

    assert (showing(page), highlighted(page)) == (everything, {})
    expect(chip(page, "camera")).to_be_focused()


def test_a_chip_highlights_the_clause_where_no_term_names_its_feature(browser):
    german = "Der Akku ist schon mittags leer."
    page = open_shop(browser, only("thorough", "critical", "photos") | {"german": (2, german)})
    chip(page, "battery").click()
    assert highlighted(page)["german"] == [german]


def test_a_chosen_chip_outlasts_new_reviews_and_a_second_click_ends_it(browser):
    page = open_shop(browser, only("thanks", "thorough", "commuter"))
    chip(page, "camera").click()
    late = card("photos", *REVIEWS["photos"]) + card("nice", *REVIEWS["nice"])
    page.eval_on_selector("#list", "(list, html) => list.insertAdjacentHTML('beforeend', html)", late)
    expect(bar(page)).to_contain_text("5 reviews ranked")
    assert sorted(showing(page)) == ["photos", "thorough"]
    expect(chip(page, "camera")).to_be_focused()
    chip(page, "camera").click()
    assert len(showing(page)) == 5


def test_the_picks_lead_with_the_safety_report_and_the_drawback_and_hold_no_free_review(browser):
    page = open_shop(browser)
    expect(picks(page)).to_contain_text(["Safety report", "Main drawback", "Covers"])
    expect(picks(page).first).to_contain_text(REVIEWS["fire"][1])
    expect(picks(page).filter(has_text="2 ★")).to_have_count(1)
    expect(picks(page).filter(has_text="for free")).to_have_count(0)


def test_the_picks_hold_the_drawback_of_a_five_star_review(browser):
    kind = (5, "I love it. The only trouble is that the plastic back cracked after two weeks.")
    page = open_shop(browser, only("thanks", "nice", "happy", "commuter") | {"kind": kind})
    expect(picks(page).first).to_contain_text("Main drawback 5 ★")
    expect(picks(page).first).to_contain_text("the plastic back cracked")


def test_safety_reports_are_the_last_picks_to_be_cut(browser):
    reports = {"burn": (1, "The charger melted and burned my hand."), "shock": (2, "It gave my son an electric shock.")}
    page = open_shop(browser, REVIEWS | reports)
    page.set_viewport_size({"width": 320, "height": 800})
    expect(picks(page).filter(visible=True)).to_contain_text(["Safety report"] * 3)
    expect(picks(page).filter(visible=True)).to_have_count(3)
    page.get_by_role("group", name="Start with these").get_by_role("button", name="All").first.click()
    expect(picks(page).filter(has_text="Main drawback")).to_be_visible()


@either_way
def test_a_pick_leads_to_its_review_even_if_a_chip_has_hidden_it(browser, use):
    page = open_shop(browser, style="li { min-height: 400px }")
    chip(page, "camera").click()
    use(picks(page).filter(has_text="Safety report"))
    expect(page.locator("#fire p")).to_be_in_viewport()
    expect(badge(page, "fire").get_by_role("button")).to_be_focused()
    assert page.url == URL
