"""The same source in Firefox, with the manifest as it ships and a server that the launcher starts."""

import shutil
import subprocess
from pathlib import Path

import pytest

from reviewrank.client import stop_server
from tests.support.browser import SHOP_URL
from tests.support.compared_shops import OFF_HOST, bundle_shops, compare
from tests.support.firefox import running_firefox
from tests.support.living_shop import (
    URL,
    WIDGET_URL,
    add_reviews,
    best_first,
    cards,
    expect_ranked,
    ids,
    page_around,
    page_of,
    page_with_widget,
    reviews,
    shown,
)
from tests.support.offline_chromium import copy_extension
from tests.support.paged_shop import pager
from tests.support.servers import REVIEWRANK, free_port, wait_until
from tests.support.styled_lists import SOME, expect_same_spacing, expect_tab_order, styled_page

BAR = "document.querySelector('reviewrank-bar').shadowRoot"
ENTER = "\ue007"
MAIN = "document.querySelector('main').innerHTML"
ALWAYS = "browser.extension.getViews({type: 'popup'})[0]?.document.querySelector('#always')"
REGISTERED = "browser.scripting.getRegisteredContentScripts()"
# These run in the browser's own window.
EXTENSION = "WebExtensionPolicy.getByID('extension@reviewrank.org').extension"
CLICK_TOOLBAR = f"{EXTENSION}.apiManager.global.browserActionFor({EXTENSION}).triggerAction(window)"
SUSPEND = f"{EXTENSION}.terminateBackground({{disableResetIdleForTest: true}}).then(() => {EXTENSION}.backgroundState)"
PRESS_SPACE = """() => {
  document.querySelector('.webextension-popup-browser').focus();
  const keyboard = Cc['@mozilla.org/text-input-processor;1'].createInstance(Ci.nsITextInputProcessor);
  const space = new KeyboardEvent('', {key: ' ', code: 'Space', keyCode: 32});
  keyboard.beginInputTransactionForTests(window);
  keyboard.keydown(space);
  keyboard.keyup(space);
}"""


@pytest.fixture(scope="module")
def module_firefox(tmp_path_factory):
    home, port = tmp_path_factory.mktemp("firefox-user"), free_port()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(home))
        patch.setenv("REVIEWRANK_HOME", str(home / "data"))
        patch.delenv("XDG_CONFIG_HOME", raising=False)
        subprocess.run([*REVIEWRANK, "setup", "--port", str(port)], check=True, capture_output=True)
    # As a zip, which is how `reviewrank setup` offers it to a confined Firefox.
    extension = copy_extension(home / "extension", port, everywhere=False)
    archive = Path(shutil.make_archive(str(extension), "zip", extension))
    try:
        with running_firefox(home, archive, free_port()) as firefox:
            yield firefox
    finally:
        stop_server(port)


@pytest.fixture
def firefox(module_firefox):
    module_firefox.console.evaluate("Promise.all([browser.storage.local.clear(), browser.storage.session.clear()])")
    # An open popup keeps the background awake.
    module_firefox.console.evaluate("browser.extension.getViews({type: 'popup'}).forEach((popup) => popup.close())")
    return module_firefox


def test_a_named_shop_is_ranked_follows_the_page_and_is_restored(firefox, server):
    tab = firefox.open(page_of(reviews(6)), URL)
    expect_ranked(tab, server, reviews(6))
    assert tab.evaluate("getComputedStyle(document.querySelector('reviewrank-bar')).display") != "inline"
    add_reviews(tab, reviews(4, first=6))
    expect_ranked(tab, server, reviews(10))

    firefox.configure(sort="shop")
    expect_ranked(tab, server, reviews(10), order=ids(reviews(10)))
    firefox.configure(sort="helpfulness", fold=True)
    wait_until(lambda: tab.evaluate("[...list().children].some((review) => !review.checkVisibility())"))
    firefox.configure(offSites=["www.amazon.com"])
    tab.wait_for_state("off")
    assert tab.evaluate(MAIN) == f'<ul id="list">{cards(reviews(6))}{cards(reviews(4, first=6))}</ul>'


def test_another_site_runs_once_from_the_popup_and_then_always(firefox, server):
    firefox.files[WIDGET_URL] = page_of(reviews(4, first=10))
    tab = firefox.open(page_of(reviews(5)), SHOP_URL)
    assert [review["score"] for review in shown(tab)] == [None] * 5
    firefox.window.evaluate(CLICK_TOOLBAR)
    expect_ranked(tab, server, reviews(5))

    wait_until(lambda: firefox.console.evaluate(f"{ALWAYS}?.checkVisibility()"))
    firefox.console.evaluate(f"{ALWAYS}.focus()")
    firefox.window.evaluate(PRESS_SPACE)
    registered = wait_until(lambda: firefox.console.evaluate(REGISTERED))
    assert {tuple(script["matches"]) for script in registered} == {("*://shop.example/*",)}
    expect_ranked(firefox.open(page_of(reviews(6)), SHOP_URL), server, reviews(6))
    expect_ranked(firefox.open(page_with_widget(), SHOP_URL).frame(), server, reviews(4, first=10))

    firefox.console.evaluate("browser.permissions.remove({origins: ['*://shop.example/*']})")
    wait_until(lambda: not firefox.console.evaluate(REGISTERED))


def test_more_reviews_are_pressed_for_and_fetched(firefox):
    critical = "https://www.amazon.com/product-reviews/B000000001?filterByStar=critical"
    firefox.files[critical] = page_of(reviews(3, first=10), after=pager(f"{critical}&pageNumber=2"))
    firefox.files[f"{critical}&pageNumber=2"] = page_around('<input type="password">').replace("h1", "h2")
    more = f"""<template id="rest">{cards(reviews(2, first=4))}</template>
    <button onclick="list().append(item('rest').content); this.remove()">Show more</button>"""
    tab = firefox.open(page_of(reviews(4), after=more), URL)
    tab.wait_for_state("ranked")
    tab.evaluate(f"{BAR}.querySelector('.gather').click()")
    wait_until(lambda: "." in tab.evaluate(f"{BAR}.querySelector('.gathering').textContent"))
    status = tab.evaluate(f"{BAR}.querySelector('.gathering span').textContent")
    assert status == "Added 5 reviews. Stopped: the shop asks you to sign in."
    wait_until(lambda: tab.evaluate(f"{BAR}.querySelector('.summary b').textContent") == "9 reviews ranked")


def test_reviews_in_a_shadow_root(firefox, server):
    html = page_around(f'<div id="widget"><template shadowrootmode="open">{cards(reviews(6))}</template></div>')
    expect_ranked(firefox.open(html, WIDGET_URL), server, reviews(6), root="item('widget').shadowRoot")


def test_the_page_recovers_from_a_suspended_background(firefox, server):
    tab = firefox.open(page_of(reviews(5)), URL)
    expect_ranked(tab, server, reviews(5))
    wait_until(lambda: firefox.window.evaluate(SUSPEND) == "stopped")
    add_reviews(tab, reviews(2, first=5))
    expect_ranked(tab, server, reviews(7))


@pytest.mark.parametrize("name", ["margins inside the cards", "a rule above all but the first", "floats", "rows"])
def test_a_styled_list_keeps_its_spacing(firefox, name):
    tab = firefox.open(styled_page(name), URL)
    tab.wait_for_state("ranked")
    expect_same_spacing(tab)


def test_tab_follows_the_order_on_screen(firefox, server):
    tab = firefox.open(styled_page("margins that collapse"), URL)
    tab.wait_for_state("ranked")
    expect_tab_order(tab, tab.press_tab, best_first(server, SOME))


def test_a_question_is_answered_and_its_keys_do_not_reach_the_shop(firefox):
    tab = firefox.open(page_of(reviews(6)), URL)
    tab.wait_for_state("ranked")

    def is_in_the_field():
        tab.evaluate(f"{BAR}.querySelector('.findings .finding').focus()")
        for _ in range(2):
            tab.press_tab(backwards=True)
            if tab.evaluate(f"{BAR}.querySelector('.ask.focused') !== null"):
                return True
        return False

    wait_until(is_in_the_field)
    tab.evaluate("void addEventListener('keydown', () => { window.heard = true }, true)")
    tab.type(f"camera{ENTER}")
    wait_until(lambda: "first" in tab.evaluate(f"{BAR}.querySelector('.filter').textContent"))
    assert tab.evaluate("[window.heard, window.length, CSS.highlights.size]") == [None, 0, 1]


@pytest.mark.parametrize("name", ["svelte", "slick"])
def test_a_styled_shop_behaves_as_it_does_without_the_extension(firefox, tmp_path, name):
    firefox.configure(offSites=[OFF_HOST])
    tab = compare(firefox.open, name, bundle_shops(tmp_path, [name]), seed="firefox")
    if name == "slick":
        tab.evaluate(f"{BAR}.querySelector('.open-panel').click()")
        assert tab.evaluate(f"{BAR}.querySelectorAll('dialog:modal li').length") == 6


def test_a_reload_returns_to_the_review_being_read(firefox, server):
    tab = firefox.open(page_of(reviews(10), "<style>li { min-height: 500px }</style>"), URL)
    tab.wait_for_state("ranked")
    top = f"item('{best_first(server, reviews(10))[5]}').getBoundingClientRect().top"
    firefox.console.evaluate("browser.storage.session.clear()")
    tab.evaluate(f"scrollBy(0, {top} - 40)")
    wait_until(lambda: firefox.console.evaluate("browser.storage.session.get()"))
    firefox.send("browsingContext.reload", context=tab.name, wait="complete")
    tab.wait_for_state("ranked")
    wait_until(lambda: tab.evaluate(top) == pytest.approx(40, abs=2))
