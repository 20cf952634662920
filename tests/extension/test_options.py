"""The options page and the first-run page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_for_state
from tests.support.servers import wait_until
from tests.support.varied_shop import accessibility_faults, bar, by_keyboard, by_mouse, open_shop

OPTIONS = "dist/options.html"
WELCOME = "dist/welcome.html"


def test_the_order_and_the_folding_reach_an_open_page(browser):
    page = open_shop(browser)
    options = browser.open_own(OPTIONS)
    options.get_by_label("Default order").select_option("shop")
    by_keyboard(options.get_by_role("switch", name="Fold away"), "Space")
    expect(bar(page).get_by_role("button", pressed=True)).to_have_text("Shop's order")
    expect(bar(page).get_by_role("switch")).to_be_checked()
    options.get_by_role("switch", name="Fold away").click()
    expect(bar(page).get_by_role("switch")).not_to_be_checked()


def test_a_new_port_is_used_at_once(browser, server, free_port):
    browser.configure(port=free_port)
    page = open_shop(browser, state="offline")
    options = browser.open_own(OPTIONS)
    expect(options.get_by_role("status")).to_contain_text("not running")
    options.get_by_role("spinbutton", name="Port").fill(str(server.port))
    options.keyboard.press("Enter")
    expect(options.get_by_role("status")).to_contain_text(server.get("/v1/health")[1]["model"])
    page.bring_to_front()
    wait_for_state(page, "ranked")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((typed, "whole number from 1024 to 65535") for typed in ["", "80", "70000", "2000.5"]),
        *((typed, f"Browsers block port {typed}") for typed in ["4190", "6000", "10080"]),
    ],
)
def test_a_bad_port_is_explained_and_not_saved(browser, server, typed, reason):
    options = browser.open_own(OPTIONS)
    port = options.get_by_role("spinbutton", name="Port")
    expect(port).to_have_value(str(server.port))
    port.fill(typed)
    options.keyboard.press("Enter")
    expect(port).to_have_attribute("aria-invalid", "true")
    expect(options.get_by_text(reason)).to_be_visible()
    assert "port" not in browser.stored_settings()


def test_the_arrows_of_the_port_field_save_nothing(browser, server, free_port):
    options = browser.open_own(OPTIONS)
    port = options.get_by_role("spinbutton", name="Port")
    expect(port).to_have_value(str(server.port))
    port.fill(str(free_port - 8))
    for _ in range(8):
        port.press("ArrowUp")
    options.get_by_role("switch", name="Fold away").click()
    wait_until(lambda: browser.stored_settings() == {"fold": True})
    options.get_by_role("button", name="Save").click()
    wait_until(lambda: browser.stored_settings() == {"fold": True, "port": free_port})


@pytest.mark.parametrize("path", [OPTIONS, WELCOME])
def test_a_broken_dictionary_and_a_server_that_has_gone_are_shown(browser, start_server, home, path):
    server = start_server()
    browser.configure(port=server.port)
    page = browser.open_own(path)
    expect(page.get_by_role("status")).to_contain_text("The server is running")
    (home / "dictionaries").mkdir()
    (home / "dictionaries" / "kayak.toml").write_text("label = \n")
    page.get_by_text("1 of your dictionaries cannot be read").wait_for()
    expect(page.get_by_text("kayak.toml")).to_contain_text("line 1")
    server.kill()
    page.get_by_text("server is not running").wait_for()
    expect(page.get_by_role("link", name="Try the sample shop")).to_be_hidden()


@pytest.mark.parametrize("use", [by_mouse, by_keyboard])
def test_a_site_that_was_turned_off_is_listed_and_can_be_removed(browser, use):
    browser.configure(offSites=["www.amazon.com", "other.example"])
    page = open_shop(browser, state="off")
    use(browser.open_own(OPTIONS).get_by_role("button", name="Remove amazon.com"))
    wait_for_state(page, "ranked")
    assert browser.stored_settings()["offSites"] == ["other.example"]


def test_an_allowed_site_is_listed_and_can_be_removed(browser):
    # A test cannot answer the prompt that grants a site, so the browser's list of grants is played here.
    options = browser.context.new_page()
    options.add_init_script("""
      chrome.permissions.getAll = async () => (
        { origins: ['http://127.0.0.1/*', 'https://www.amazon.com/*', '*://shop.example/*'] });
      chrome.permissions.remove = async (wanted) => { window.wanted = wanted };
      chrome.runtime.getManifest = () => (
        { host_permissions: ['http://127.0.0.1/*'], content_scripts: [{ matches: ['https://www.amazon.com/*'] }] });""")
    options.goto(f"{browser.extension_url}/{OPTIONS}")
    expect(options.locator("#always-sites li span")).to_have_text(["shop.example"])
    options.get_by_role("button", name="Remove shop.example").click()
    assert options.evaluate("wanted") == {"origins": ["*://shop.example/*"]}


def test_the_first_run_page_waits_for_the_server_and_leads_to_a_ranked_sample_shop(browser, start_server, free_port):
    browser.configure(port=free_port)
    welcome = browser.open_own(WELCOME)
    demo = welcome.get_by_role("link", name="Try the sample shop")
    expect(welcome.get_by_role("status")).to_contain_text("reviewrank setup")
    expect(demo).to_be_hidden()
    start_server(free_port)
    by_keyboard(demo)
    welcome.wait_for_url(f"http://127.0.0.1:{free_port}/demo")
    wait_for_state(welcome, "ranked")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("path", [OPTIONS, WELCOME])
def test_axe_finds_no_fault(browser, path, scheme):
    browser.configure(offSites=["other.example"])
    page = browser.open_own(path)
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 320, "height": 1600})
    expect(page.get_by_role("status")).to_contain_text("The server is running")
    assert accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320
