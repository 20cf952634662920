"""The badge on each review, and what it opens to."""

import pytest
from playwright.sync_api import expect

from tests.support.shipped_model import GERMAN
from tests.support.varied_shop import (
    REVIEWS,
    badge,
    by_keyboard,
    by_mouse,
    card,
    chip,
    only,
    open_shop,
    picks,
    reply_to,
)

CATEGORIES = {"informative": "Many topics", "average": "Several topics", "poor": "Few topics"}


def details(page):
    return page.get_by_role("group", name="Why this score")


def test_each_badge_has_the_servers_score_and_words_the_category_as_breadth(browser, server):
    page = open_shop(browser)
    scored = {name: entry for name, entry in reply_to(server)["reviews"].items() if entry["category"]}
    assert len(scored) == len(REVIEWS) - 1
    for name, entry in scored.items():
        words = "" if "stuffing" in entry["flags"] else CATEGORIES[entry["category"]]
        expect(badge(page, name).get_by_role("button")).to_have_accessible_name(
            f"Usefulness {int(entry['helpfulness'] + 0.5)} {words}"
        )


@pytest.mark.parametrize("use", [by_mouse, by_keyboard])
def test_a_badge_opens_to_reasons_features_and_both_verdicts(browser, server, use):
    page = open_shop(browser)
    entry = reply_to(server)["reviews"]["critical"]
    button = badge(page, "critical").get_by_role("button")
    expect(details(page)).to_be_hidden()

    use(button)

    expect(button).to_have_attribute("aria-expanded", "true")
    expect(details(page).locator(".reasons li")).to_have_text(entry["reasons"])
    assert entry["features"]
    for feature in entry["features"]:
        line = details(page).locator(".features li", has=page.locator("b", has_text=feature["name"]))
        expect(line).to_contain_text(f": {feature['polarity']}")
        expect(line.locator("q")).to_have_text(feature["quote"])
    gain, inforank = details(page).locator("dd").all_text_contents()
    assert gain == f"{'Helpful' if entry['helpful'] else 'Unhelpful'}{entry['gain']:.2f} out of 1"
    assert inforank.lower().startswith(entry["category"])
    assert inforank.endswith(f"{int(entry['information'])}%, {entry['polarity']} in tone")
    expect(details(page)).to_contain_text("not whether a review is genuine")


@pytest.mark.parametrize(
    "close",
    [
        lambda page, button: page.keyboard.press("Escape"),
        lambda page, button: page.keyboard.press("Space"),
        lambda page, button: page.keyboard.press("Shift+Tab"),
        lambda page, button: button.click(),
        lambda page, button: page.locator("h1").click(),
    ],
    ids=["escape", "space", "leaving", "second click", "click elsewhere"],
)
def test_the_details_close(browser, close):
    page = open_shop(browser)
    button = badge(page, "thorough").get_by_role("button")
    button.click()
    expect(details(page)).to_be_visible()
    close(page, button)
    expect(details(page)).to_be_hidden()
    expect(button).to_have_attribute("aria-expanded", "false")


def test_escape_inside_the_details_returns_the_focus_to_the_badge(browser):
    page = open_shop(browser)
    button = badge(page, "thorough").get_by_role("button")
    by_keyboard(button)
    page.keyboard.press("Tab")
    expect(details(page)).to_be_focused()
    page.keyboard.press("Escape")
    expect(details(page)).to_be_hidden()
    expect(button).to_be_focused()


def test_each_review_is_given_the_servers_reasons(browser, server):
    page = open_shop(browser)
    for name, entry in reply_to(server)["reviews"].items():
        if entry["category"]:
            badge(page, name).get_by_role("button").click()
            expect(details(page).locator(".reasons li")).to_have_text(entry["reasons"])
            page.keyboard.press("Escape")


def test_a_stuffed_review_shows_no_praised_feature(browser):
    stuffed = "great battery great screen great camera best price great battery great screen best camera " * 3
    page = open_shop(browser, only("thorough", "photos") | {"stuffed": (5, stuffed)})
    badge(page, "stuffed").get_by_role("button").click()
    expect(details(page)).to_contain_text("Repeated or jumbled words")
    expect(details(page).locator(".features .positive")).to_have_count(0)


def test_notices_show_without_a_click(browser):
    framed = "Sure! Here is a review you can use: The battery is wonderful. Let me know if you would like any changes."
    others = {
        "chatbot": (5, framed),
        "copy": REVIEWS["thorough"],
        "stray": (5, "These Voltaro Power Plus phones are wonderful, as Voltaro ones always are. The battery is huge."),
        "mine": (4, "My Acme arrived on Monday, and the screen is sharp."),
        "brand": (4, "Acme makes a good phone for the price."),
    }
    page = open_shop(browser, REVIEWS | others)
    notices = {
        "fire": "Reports a safety problem",
        "free": "Free or rewarded",
        "gift": "Not used yet",
        "chatbot": "Chatbot wording",
        "stray": "About another product",
        "copy": "Near-copy",
        "keywords": "Repeated or jumbled words",
        "swahili": "Not scored: unsupported language",
    }
    for name, notice in notices.items():
        expect(badge(page, name).get_by_text(notice)).to_be_visible()
    expect(badge(page, "swahili").get_by_role("button")).to_have_count(0)
    expect(badge(page, "thorough").locator(".notice")).to_have_count(0)


def test_a_preview_is_marked_and_not_called_poor_until_all_of_it_shows(browser):
    page = open_shop(browser, REVIEWS | {"cut": (4, "My brother told me about it, and when it came I thought that…")})
    cut = badge(page, "cut")
    expect(cut.get_by_text("Preview only")).to_be_visible()
    cut.get_by_role("button").click()
    expect(details(page)).to_contain_text("Too little shown to tell")
    for verdict in ("Few topics", "No product details", "Poor", "Unhelpful"):
        expect(cut.locator(".badge")).not_to_contain_text(verdict)

    page.eval_on_selector("#cut p", "body => { body.textContent = 'My brother told me about it. Thanks.' }")

    expect(cut.get_by_role("button")).to_contain_text("Few topics")
    expect(cut.get_by_text("Preview only")).to_have_count(0)


def test_a_click_on_a_badge_is_not_a_click_on_the_shops_card(browser):
    def linked(*review):
        return (
            card(*review)
            .replace("<li ", '<a href="/elsewhere" onclick="window.clicked = true" ')
            .replace("</li", "</a")
        )

    page = open_shop(browser, card=linked, style="a { display: block }", around='<div id="list">{}</div>')
    address = page.url
    badge(page, "thorough").get_by_role("button").click()
    details(page).get_by_text("Features covered").click()
    expect(details(page)).to_be_visible()
    assert (page.url, page.evaluate("'clicked' in window")) == (address, False)


def test_review_text_is_never_read_as_html(browser):
    markup = '<img src=x onerror="window.ran = true"><u>$1 $count$ `</u> &amp;'
    reviews = only("thanks", "thorough", "photos", "commuter") | {
        "markup": (1, f"The battery is bad {markup} and dies by noon.")
    }
    page = open_shop(browser, reviews)
    expect(picks(page).filter(has_text="1 ★")).to_have_count(1)
    chip(page, "battery").click()
    badge(page, "markup").get_by_role("button").click()
    expect(details(page)).to_contain_text("<img src=x")
    expect(page.locator("img, u")).to_have_count(0)
    assert not page.evaluate("'ran' in window")


def test_a_review_in_german_is_scored_and_explained_without_a_gain(browser):
    page = open_shop(browser, only("thorough", "photos") | {"german": (4, GERMAN)})
    badge(page, "german").get_by_role("button").click()
    expect(details(page)).to_contain_text("Only for English")
    expect(details(page)).to_contain_text("battery")
