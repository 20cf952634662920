"""What a shopper has stored keeps its meaning, whichever version wrote it."""

from tests.support.living_shop import URL, expect_ranked, page_of, reviews

# As version 0.1 stores them. Add the shapes of later versions beside this one, and never change it.
FIRST_VERSION = {"port": 20123, "sort": "information", "fold": True, "offSites": ["www.amazon.de"]}


def read_settings(browser):
    return browser.open_own("options/options.html").evaluate("settings.read()")


def test_the_first_versions_settings_are_read_as_written(browser):
    browser.configure(**FIRST_VERSION)
    assert read_settings(browser).items() >= FIRST_VERSION.items()


def test_values_not_understood_fall_back_one_by_one_and_stay_stored(browser, server):
    strange = {"port": "eighty", "sort": "funniest", "offSites": None, "theme": "sepia"}
    browser.configure(**strange, fold=True)
    assert read_settings(browser) == {"port": server.port, "sort": "helpfulness", "fold": True, "offSites": []}
    expect_ranked(browser.open(page_of(reviews(5)), URL), server, reviews(5))
    browser.open_own("options/options.html").evaluate("settings.write({fold: false})")
    assert browser.stored_settings() == {**strange, "fold": False}
