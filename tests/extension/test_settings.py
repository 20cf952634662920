"""What a shopper has stored keeps its meaning, whichever version wrote it."""

from playwright.sync_api import expect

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
    expect_options(browser, **FIRST_VERSION)


def test_values_not_understood_fall_back_one_by_one_and_stay_stored(browser, server):
    strange = {"port": "eighty", "sort": "funniest", "offSites": None, "theme": "sepia"}
    browser.configure(**strange, fold=True)
    options = expect_options(browser, port=server.port, sort="helpfulness", fold=True, offSites=[])
    expect_ranked(browser.open(page_of(reviews(5)), URL), server, reviews(5))
    options.bring_to_front()
    options.locator("#fold").uncheck()
    wait_until(lambda: browser.stored_settings() == {**strange, "fold": False})
