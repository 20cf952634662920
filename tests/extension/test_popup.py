"""The toolbar popup: the tab's state in plain words, and each of its controls."""

import pytest
from playwright.sync_api import expect

from reviewrank_model.dictionaries.library import shipped_text
from tests.support.browser import SHOP_URL, wait_for_state
from tests.support.living_shop import page_of, reviews
from tests.support.servers import http_answer, other_program, wait_until
from tests.support.varied_shop import REVIEWS, accessibility_faults, bar, by_keyboard, only, open_shop, showing

SITE = "www.amazon.com"


def state(popup):
    return popup.get_by_role("status")


def test_a_ranked_page_with_its_dictionary_and_the_model(browser, server):
    popup = browser.open_popup(open_shop(browser))
    health = server.get("/v1/health")[1]
    expect(state(popup)).to_contain_text("11 reviews ranked")
    expect(popup.get_by_label("Dictionary").locator(":checked")).to_contain_text("Automatic: Phones")
    expect(popup.locator("footer")).to_contain_text(health["model"])
    expect(popup.locator("footer")).to_contain_text(health["model_date"])
    expect(popup.get_by_role("switch")).to_have_accessible_name("On for amazon.com")


@pytest.mark.parametrize(
    ("some", "outcome", "words"),
    [({}, "no-reviews", "No reviews found"), (only("swahili"), "unscored", "cannot read their language")],
)
def test_a_page_with_nothing_to_rank(browser, some, outcome, words):
    expect(state(browser.open_popup(open_shop(browser, some, state=outcome)))).to_contain_text(words)


def test_a_page_of_the_browsers_own(browser):
    popup = browser.open_popup(browser.open(url="chrome://version/", state=None))
    expect(state(popup)).to_contain_text("cannot run on this page")
    expect(popup.get_by_role("switch")).to_have_count(0)


def test_no_server_and_then_one(browser, start_server, free_port):
    browser.configure(port=free_port)
    popup = browser.open_popup(open_shop(browser, state="offline"))
    expect(state(popup)).to_contain_text("not running")
    expect(state(popup)).to_contain_text(f"reviewrank serve --port {free_port}")
    start_server(free_port)
    expect(state(popup)).to_contain_text("11 reviews ranked")


@pytest.mark.parametrize(
    ("health", "problem", "remedy"),
    [
        ({"service": "printer"}, "Another program", "another port"),
        ({"service": "reviewrank", "version": "99.0.0", "model": "future"}, "server is 99.0.0", "reviewrank setup"),
    ],
)
def test_something_else_on_the_port(browser, health, problem, remedy):
    with other_program(http_answer(health)) as port:
        browser.configure(port=port)
        popup = browser.open_popup(open_shop(browser, state="error"))
        expect(state(popup)).to_contain_text(problem)
        expect(state(popup)).to_contain_text(remedy)


def test_a_damaged_model(browser, damaged_model, start_server):
    browser.configure(port=start_server().port)
    popup = browser.open_popup(open_shop(browser, state="error"))
    expect(state(popup)).to_contain_text("model is damaged")
    expect(state(popup)).to_contain_text("reviewrank model rollback")


def test_the_switch_turns_one_site_off_and_on(browser):
    browser.configure(offSites=["other.example"])
    page = open_shop(browser)
    popup = browser.open_popup(page)
    switch = popup.get_by_role("switch", name="amazon.com")

    switch.click()
    wait_for_state(page, "off")
    assert showing(page) == list(REVIEWS)
    assert browser.stored_settings()["offSites"] == ["other.example", SITE]
    expect(state(popup)).to_contain_text("off on this site")

    by_keyboard(switch, "Space")
    wait_for_state(page, "ranked")
    assert browser.stored_settings()["offSites"] == ["other.example"]


def test_the_default_order_applies_now_and_to_later_pages(browser):
    page = open_shop(browser)
    order = browser.open_popup(page).get_by_label("Default order")
    by_keyboard(order, "ArrowDown")
    expect(bar(page).get_by_role("button", pressed=True)).to_have_text("Most informative")
    order.select_option("shop")
    wait_until(lambda: showing(page) == list(REVIEWS))
    assert showing(open_shop(browser)) == list(REVIEWS)


def test_another_dictionary_ranks_the_page_again(browser):
    page = open_shop(browser)
    dictionary = browser.open_popup(page).get_by_label("Dictionary")
    dictionary.select_option("laptop")
    expect(dictionary.locator("option").first).to_have_text("Automatic")
    expect(dictionary).to_have_value("laptop")
    by_keyboard(dictionary, "Home")
    expect(dictionary.locator(":checked")).to_contain_text("Automatic: Phones")
    assert [request["dictionary"] for request in browser.rank_requests()] == [None, "laptop", None]


def test_a_dictionary_that_fails_is_named_and_leaves_the_way_back(browser, start_server, home):
    own = home / "dictionaries" / "kayak.toml"
    own.parent.mkdir()
    own.write_text(shipped_text("laptop"), "utf-8")
    browser.configure(port=start_server().port)
    page = open_shop(browser)
    dictionary = browser.open_popup(page).get_by_label("Dictionary")
    dictionary.select_option("kayak")
    expect(dictionary.locator("option").first).to_have_text("Automatic")
    own.write_text("label = \n")
    page.evaluate("document.querySelector('[data-hook=review-body]').append(' It rattles.')")
    wait_for_state(page, "error")

    popup = browser.open_popup(page)
    expect(popup.get_by_text("1 of your dictionaries cannot be read")).to_be_visible()
    expect(popup.get_by_label("Dictionary").locator(":checked")).to_have_text("Choose another…")
    popup.get_by_label("Dictionary").select_option(label="Automatic")
    wait_for_state(page, "ranked")


def test_always_on_this_site_asks_for_that_site_alone(start_browser, server):
    with start_browser(server.port, everywhere=False) as browser:
        page = browser.open(page_of(reviews(5)), SHOP_URL, None)
        browser.click_toolbar(page)
        wait_for_state(page, "ranked")
        popup = browser.open_popup(page)
        # The browser's prompt cannot be answered from a test, so the shopper's refusal is played here.
        popup.evaluate(
            "() => { chrome.permissions.request = async (wanted) => { window.wanted = wanted; return false } }"
        )
        always = popup.get_by_role("switch", name="Always on this site")
        by_keyboard(always, "Space")
        assert popup.evaluate("wanted") == {"origins": ["*://shop.example/*"]}
        expect(always).not_to_be_checked()


def test_the_options_open_from_it(browser):
    popup = browser.open_popup(open_shop(browser))
    with browser.context.expect_page() as opened:
        by_keyboard(popup.get_by_role("button", name="Options"))
    expect(opened.value).to_have_title("ReviewRank options")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_fault(browser, free_port, scheme):
    for changes, outcome, words in [({}, "ranked", "ranked"), ({"port": free_port}, "offline", "not running")]:
        browser.configure(**changes)
        popup = browser.open_popup(open_shop(browser, state=outcome))
        popup.emulate_media(color_scheme=scheme)
        expect(state(popup)).to_contain_text(words)
        assert accessibility_faults(popup) == []
