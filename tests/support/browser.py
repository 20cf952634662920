"""The real extension in a real Chromium that can reach nothing but this computer."""

import contextlib
import mimetypes
from pathlib import Path
from urllib.parse import urldefrag, urlsplit

import pytest
from playwright.sync_api import sync_playwright

from .offline_chromium import copy_extension, launch_chromium

pytest.register_assert_rewrite(
    "tests.support.living_shop", "tests.support.compared_shops", "tests.support.styled_lists"
)

ROOT = Path(__file__).resolve().parents[2]
SHOP_URL = "https://shop.example/product"
PATIENCE_MS = 30_000


def wait_for_state(page, *states):
    page.wait_for_function("states => states.includes(document.documentElement.dataset.reviewrankState)", arg=states)


class Browser:
    """`requests` lists what pages and the extension have asked for; `files` is what is served, by address."""

    def __init__(self, context):
        self.context = context
        self.files = {}
        self.requests = []
        self.errors = []
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda request: self.requests.append(request))
        context.on("weberror", lambda event: self.errors.append(event.error.stack or ""))
        context.route("https://*/**", self._serve)
        worker = context.service_workers[0] if context.service_workers else context.wait_for_event("serviceworker")
        self.extension_url = worker.url.removesuffix("/dist/background.js")
        # The worker may be suspended at any time, so the extension's API is reached through one of its pages.
        self.console = self.open_own("manifest.json")

    def _serve(self, route):
        url = route.request.url
        body = self.files.get(url, self.files.get(url.partition("?")[0]))
        if body is None:
            return route.abort()
        kind = "text/html" if route.request.is_navigation_request() else mimetypes.guess_type(url)[0]
        return route.fulfill(body=body, content_type=f"{kind}; charset=utf-8")

    def open(self, html=None, url=SHOP_URL, state="ranked"):
        """Serve `html` at `url`, open it, and wait for the state unless that is None."""
        if html is not None:
            self.files[urldefrag(url).url] = html
        page = self.context.new_page()
        page.goto(url)
        if state:
            wait_for_state(page, state)
        return page

    def open_own(self, path):
        """One of the extension's pages, such as dist/options.html."""
        return self.open(url=f"{self.extension_url}/{path}", state=None)

    def open_popup(self, page):
        """The popup in a tab of its own, seeing `page` as the active tab."""
        popup = self.open_own("dist/popup.html")
        page.bring_to_front()
        popup.reload()
        return popup

    def click_toolbar(self, page):
        """Opens the real popup, which is what lets the extension into a site that it has no access to."""
        page.bring_to_front()
        session = self.context.browser.new_browser_cdp_session()
        tabs = session.send("Target.getTargets", {"filter": [{"type": "tab"}]})["targetInfos"]
        [target] = [tab["targetId"] for tab in tabs if tab["url"] == page.url]
        session.send("Extensions.triggerAction", {"id": urlsplit(self.extension_url).hostname, "targetId": target})

    def update_extension(self):
        """Loads the extension again, which leaves its former scripts running in the pages that are open."""
        self.open(url="chrome://extensions", state=None).evaluate(
            "chrome.developerPrivate.updateProfileConfiguration({inDeveloperMode: true})"
        )
        with self.context.expect_event("serviceworker"):
            self.console.evaluate("setTimeout(() => chrome.runtime.reload())")
        self.console = self.open_own("manifest.json")

    def configure(self, **changes):
        self.console.evaluate("changes => chrome.storage.local.set(changes)", changes)

    def stored_settings(self):
        return self.console.evaluate("chrome.storage.local.get()")

    def ask_background(self, **message):
        return self.console.evaluate("message => chrome.runtime.sendMessage(message)", message)

    def tab_id(self, page):
        page.bring_to_front()
        return self.console.evaluate("async () => (await chrome.tabs.query({active: true}))[0].id")

    def rank_requests(self):
        """The bodies of the requests to rank, so far."""
        self.console.evaluate("0")  # Lets waiting events in.
        return [request.post_data_json for request in self.requests if request.url.endswith("/v1/rank")]

    def reset(self):
        for page in self.context.pages:
            if page != self.console:
                page.close()
        # The background answers in turn, so this waits for what the closed pages have left.
        self.ask_background(type="add-reviews", product={}, found={"reviews": []})
        self.console.evaluate("Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()])")
        self.files.clear()
        self.requests.clear()
        self.errors.clear()


@pytest.fixture(scope="module")
def playwright():
    """For a module only, as it keeps an event loop running in the main thread."""
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def start_browser(playwright, tmp_path_factory):
    """`with start_browser(port) as browser`. Takes `copy_extension`'s options, a profile folder and Playwright's."""

    @contextlib.contextmanager
    def start(port, everywhere=True, granted=(), profile=None, **options):
        folder = tmp_path_factory.mktemp("browser")
        extension = copy_extension(folder / "extension", port, everywhere, granted)
        with launch_chromium(playwright, profile or folder / "profile", extension, **options) as context:
            yield Browser(context)

    return start


@pytest.fixture(scope="module")
def module_browser(start_browser, server):
    with start_browser(server.port) as browser:
        yield browser


@pytest.fixture
def browser(module_browser):
    """The extension, allowed on every site and pointed at the shared server, with default settings and no tabs."""
    module_browser.reset()
    yield module_browser
    assert [stack for stack in module_browser.errors if module_browser.extension_url in stack] == []
