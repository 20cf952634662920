"""Unless it is asked for more reviews, the extension contacts nothing but this computer."""

import re

from tests.support.browser import ROOT, SHOP_URL
from tests.support.living_shop import URL, page_of, reviews
from tests.support.servers import other_program

NETWORK_CALL = re.compile(r"\b(fetch|XMLHttpRequest|WebSocket|WebTransport|EventSource|sendBeacon|RTCPeerConnection)\b")
USE_EVERY_CONTROL = """() => {
  for (const host of document.querySelectorAll('reviewrank-bar, reviewrank-badge')) {
    for (const control of host.shadowRoot.querySelectorAll('button:not(.gather), summary, input')) control.click();
  }
}"""


def test_a_whole_visit_asks_for_nothing_but_the_server(start_browser, server):
    with start_browser(server.port, everywhere=False) as browser:
        page = browser.open(page_of(reviews(10)), URL)
        page.evaluate(USE_EVERY_CONTROL)
        for own in (browser.open_popup(page), *map(browser.open_own, ["dist/options.html", "dist/welcome.html"])):
            own.wait_for_load_state("networkidle")
        urls = {request.url.partition("?")[0] for request in browser.requests}
        asked = {url for url in urls if not url.startswith(browser.extension_url)}
    assert asked == {URL, *(f"{server.url}/v1/{path}" for path in ("health", "rank", "dictionaries"))}


def test_the_browser_would_refuse_the_extension_any_other_address(browser):
    browser.files[SHOP_URL] = "Served by the test to whoever may ask."
    page = browser.open_own("dist/options.html")
    assert page.evaluate("url => fetch(url).then(() => 'sent', () => 'refused')", SHOP_URL) == "refused"
    assert SHOP_URL not in [request.url for request in browser.requests]


def test_a_program_on_the_port_cannot_send_the_extension_elsewhere(browser, server):
    redirect = f"HTTP/1.0 307 Moved\r\nLocation: {server.url}/v1/health\r\n\r\n".encode()
    with other_program(redirect) as port:
        browser.configure(port=port)
        assert browser.ask_background(type="status")["problem"]["kind"] == "port-taken"


def test_two_files_have_all_the_network_calls():
    """The content security policy that binds the extension's pages does not bind content scripts."""
    extension = ROOT / "extension"
    code = {
        path: re.sub(r"(?m)/\*[\s\S]*?\*/|(^| )// .*", "", path.read_text("utf-8")) for path in extension.rglob("*.js")
    }
    callers = {path.relative_to(extension).as_posix() for path in code if NETWORK_CALL.search(code[path])}
    assert callers == {
        "src/background/server.js",
        "dist/background.js",
        "src/content/gather/request-page.js",
        "dist/content.js",
    }
