"""What a shopper has stored keeps its meaning, whichever version wrote it."""

from playwright.sync_api import expect

from tests.support.browser import wait_for_state
from tests.support.living_shop import URL, expect_ranked, page_of, reviews
from tests.support.servers import wait_until

# As version 0.1 stores them. Add the shapes of later versions beside this one, and never change it.
FIRST_VERSION = {"port": 20123, "sort": "information", "fold": True, "offSites": ["www.amazon.de"]}


def expect_options(browser, port, sort, fold, offSites):
    """Opens the options page, which must show these settings."""
    page = browser.open_own("dist/options.html")
    expect(page.locator("#port")).to_have_value(str(port))
    expect(page.locator("#sort")).to_have_value(sort)
    expect(page.locator("#fold")).to_be_checked(checked=fold)
    expect(page.locator("#off-sites span")).to_have_text(offSites)
    return page


def test_the_first_versions_settings_are_read_as_written(browser):
    browser.configure(**FIRST_VERSION)
    expect_options(browser, **FIRST_VERSION | {"offSites": ["amazon.de"]})
    browser.open(page_of(reviews(5)), URL.replace(".com", ".de"), "off")
    assert browser.stored_settings() == FIRST_VERSION


def test_a_host_that_was_turned_off_stands_for_its_site(browser):
    browser.configure(offSites=["www.trustpilot.com", "de.trustpilot.com", "fr.yelp.ca", "m.shop.test", "a.mall.test"])
    for host in ["uk.trustpilot.com", "www.yelp.ca", "shop.test", "uk.shop.test", "www.a.mall.test"]:
        browser.open(page_of([]), f"https://{host}/", "off").close()
    for host in ["www.yelp.com", "myshop.test", "b.mall.test", "trustpilot.com.test"]:
        browser.open(page_of([]), f"https://{host}/", "no-reviews").close()
    options = browser.open_own("dist/options.html")
    expect(options.locator("#off-sites span")).to_have_text(["trustpilot.com", "yelp.ca", "shop.test", "a.mall.test"])

    page = browser.open(page_of([]), "https://uk.trustpilot.com/", "off")
    browser.open_popup(page).get_by_role("switch", name="On for trustpilot.com").click()
    wait_for_state(page, "no-reviews")
    assert browser.stored_settings()["offSites"] == ["fr.yelp.ca", "m.shop.test", "a.mall.test"]


def test_a_stored_port_that_browsers_block_gives_way_to_the_default_and_is_explained(browser, server):
    browser.configure(port=6000)
    expect_ranked(browser.open(page_of(reviews(5)), URL), server, reviews(5))
    options = expect_options(browser, port=6000, sort="helpfulness", fold=False, offSites=[])
    expect(options.get_by_text(f"Browsers block port 6000, so ReviewRank uses {server.port}")).to_be_visible()
    assert browser.stored_settings() == {"port": 6000}


def test_values_not_understood_fall_back_one_by_one_and_stay_stored(browser, server):
    strange = {"port": "eighty", "sort": "funniest", "offSites": None, "theme": "sepia"}
    browser.configure(**strange, fold=True)
    options = expect_options(browser, port=server.port, sort="helpfulness", fold=True, offSites=[])
    expect_ranked(browser.open(page_of(reviews(5)), URL), server, reviews(5))
    options.bring_to_front()
    options.locator("#fold").uncheck()
    wait_until(lambda: browser.stored_settings() == {**strange, "fold": False})
