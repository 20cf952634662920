"""Runs the extension's finder by itself on a saved page, in a Chromium that reaches no other computer."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright, Route

from .node import node_output
from .offline_chromium import OFFLINE, chromium_choice

# A saved page may style itself, but runs no script and loads nothing.
POLICY = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
DESCRIBE = """(html) => {
  const finding = finder.findReviews(html ? Document.parseHTMLUnsafe(html) : document);
  const reviews = finding?.lists.flatMap((list) => list.reviews) ?? [];
  return {
    layer: finding?.layer ?? null,
    site: finding?.site ?? null,
    product: finding?.product ?? null,
    critical_url: finding?.criticalUrl ?? null,
    reviews: reviews.map(({title, text, rating, preview}) => ({title, text, rating, ...(preview && {preview})})),
  };
}"""
ALTERATIONS = {
    "no-site-files": "finder.SITES.length = 0",
    "no-schema": """for (const element of finder.elements()) {
      if (element.localName === 'script') element.remove();
      for (const name of ['itemprop', 'itemscope', 'itemtype', 'typeof', 'property']) element.removeAttribute(name);
    }""",
    # Equal classes stay equal, as they do when a shop's build hashes them.
    "hashed-classes": """const hashes = new Map();
    const letters = (number) => String(number).replace(/\\d/g, (digit) => 'bcdfghjklm'[digit]);
    for (const element of finder.elements().filter((element) => element.classList.length > 0)) {
      for (const name of element.classList) hashes.set(name, hashes.get(name) ?? letters(hashes.size));
      element.setAttribute('class', [...element.classList].map((name) => hashes.get(name)).join(' '));
    }""",
}


def finder_source() -> str:
    """A function that defines the page's `finder`."""
    code = node_output("scripts/bundle.js", "--print", Path(__file__).with_name("expose-finder.js"))
    return f"() => {{\n{code}}}"


class FinderPage:
    """One tab, which shows one saved page after another."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._html = ""
        self._source = finder_source()
        page.route("**/*", self._serve)

    def _serve(self, route: Route) -> None:
        if route.request.is_navigation_request() and route.request.frame == self.page.main_frame:
            route.fulfill(body=self._html, content_type="text/html; charset=utf-8", headers=POLICY)
        else:
            route.abort()

    def open(self, html: str, url: str, *alterations: str) -> None:
        """Show `html` as if it came from `url`, changed by the named ALTERATIONS."""
        self._html = html
        self.page.goto(url.partition("#")[0], wait_until="domcontentloaded")
        self.page.evaluate(self._source)
        self.alter(*alterations)

    def alter(self, *alterations: str) -> None:
        for name in alterations:
            self.page.evaluate(f"() => {{ {ALTERATIONS[name]} }}")

    def find(self, fetched: bool = False) -> dict[str, Any]:
        """What the finder makes of the page, or of a copy without layout, in the shape of an expected result."""
        finding: dict[str, Any] = self.page.evaluate(DESCRIBE, self._html if fetched else None)
        return finding


@contextlib.contextmanager
def finder_page(playwright: Playwright) -> Iterator[FinderPage]:
    with playwright.chromium.launch(args=OFFLINE, **chromium_choice()) as browser:
        yield FinderPage(browser.new_page())


def read_expected(path: Path) -> dict[str, Any]:
    """The `.json` beside a saved page."""
    expected: dict[str, Any] = json.loads(path.read_text("utf-8"))
    return expected


def bodies(finding: dict[str, Any]) -> list[str]:
    return [review["text"] for review in finding["reviews"] if review["text"]]
