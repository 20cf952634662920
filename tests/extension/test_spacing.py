"""A reordered list looks as the shop drew it, and the keyboard follows its order."""

import pytest

from tests.support.living_shop import URL, best_first, expect_ranked
from tests.support.styled_lists import LISTS, SOME, expect_same_spacing, expect_tab_order, styled_page


@pytest.mark.parametrize("name", LISTS)
def test_everything_stands_where_it_does_in_the_shops_order(browser, name):
    expect_same_spacing(browser.open(styled_page(name), URL))


@pytest.mark.parametrize("name", ["centred cards", "rows"])
def test_the_spacing_follows_the_lists_width(browser, server, name):
    page = browser.open(styled_page(name), URL)
    page.evaluate("document.querySelector('main').style.width = '400px'")
    page.wait_for_function("[...document.querySelectorAll('li')].every((item) => item.offsetWidth <= 400)")
    expect_ranked(page, server, SOME)


@pytest.mark.parametrize("name", ["margins that collapse", "a grid", "rows"])
def test_tab_follows_the_order_on_screen(browser, server, name):
    page = browser.open(styled_page(name), URL)
    expect_tab_order(page, lambda back: page.keyboard.press("Shift+Tab" if back else "Tab"), best_first(server, SOME))
