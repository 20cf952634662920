"""The awkward layouts in tests/pages, through the real extension and server."""

import pytest

from tests.support.browser import wait_for_state
from tests.support.finder_page import bodies
from tests.support.living_shop import ON_SCREEN
from tests.test_finding import EXPECTED, html_of

LAYOUTS = ["table-rows", "two-rows-each", "flat-siblings", "replies-between", "grid-rows", "shadow-root-each"]
CASES = [*(f"structure/{name}" for name in LAYOUTS), "amazon/product-new", "schema/json-ld-declares-some"]


@pytest.mark.parametrize("case", CASES)
def test_a_page_is_sent_once_and_restored(browser, case):
    expected = EXPECTED[case]
    page = browser.open(html_of(case), expected["url"], state=None)
    wait_for_state(page, "ranked", "unscored")
    [request] = browser.rank_requests()
    assert [review["text"] for review in request["reviews"]] == bodies(expected)

    browser.configure(offSites=[page.evaluate("location.hostname")])
    wait_for_state(page, "off")
    as_served = page.evaluate("html => Document.parseHTMLUnsafe(html).body.innerHTML", html_of(case))
    assert page.evaluate("document.body.innerHTML") == as_served


def test_a_dialog_is_ranked_once_it_opens(browser):
    closed = html_of("layers/open-dialog").replace('role="dialog"', 'role="dialog" hidden')
    page = browser.open(closed)
    opens = (
        "(button) => button.addEventListener('click', () => (document.querySelector('[role=dialog]').hidden = false))"
    )
    page.get_by_text("Add to basket").evaluate(opens)
    page.get_by_text("Add to basket").click()
    page.wait_for_selector("[role=dialog] [data-reviewrank-score]")
    assert page.locator("[data-reviewrank-score] p").all_inner_texts() == bodies(EXPECTED["layers/open-dialog"])


def test_a_reply_moves_with_its_review(browser):
    page = browser.open(html_of("structure/replies-between"))
    assert page.locator(".r[data-reviewrank-order]").count() == 2
    on_screen = f"({ON_SCREEN})(document.querySelector('.r').parentNode.children)"
    answered = (
        f"{on_screen}.flatMap((part, i, all) => part.matches('.r') ? all[i - 1].querySelector('h3').textContent : [])"
    )
    assert sorted(page.evaluate(answered)) == ["Does the job", "Leaks at the window"]
