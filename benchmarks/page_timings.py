"""The rows of the benchmark that time the extension in Chromium. Whatever is timed is new to the server's cache."""

import contextlib
import gzip
import json
import os
import statistics
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import NamedTuple

import click
from playwright.sync_api import BrowserContext, Page, sync_playwright

from reviewrank.client import stop_server
from reviewrank.extension_files import own_ids
from reviewrank.install.launcher import NAME
from reviewrank.install.launcher.host_files import manifest_path, write_launcher
from reviewrank.install.launcher.registrations import FileRegistration
from reviewrank_model.reading.record import Record
from tests.support.offline_chromium import copy_extension, launch_chromium
from tests.support.ports import free_port

from .page_trace import Cost, cost, thread_of, trace
from .timing_rows import Row, fresh_pages

SHOP = '<!doctype html><title>Shop</title><h1 id="productTitle">A product</h1><ul>{}</ul>'
SETTLING_SECONDS = 1.5
IDLE_SECONDS = 3
# `whenPainted()` gives the state that the page next comes to rest in, and the time when its frame has been drawn.
WHEN_PAINTED = """window.whenPainted = () => new Promise((resolve) => {
  new MutationObserver(() => {
    const state = document.documentElement.dataset.reviewrankState;
    if (state !== 'working') requestAnimationFrame(() => setTimeout(() => resolve([state, performance.now()])));
  }).observe(document, {subtree: true, attributeFilter: ['data-reviewrank-state']});
});
window.first = whenPainted();"""
# Each of these gives the state, the time when the reviews were present, and the time when they were painted ranked.
LOADED = """async () => {
  const [state, painted] = await first;
  return [state, performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd, painted];
}"""
# The clock starts once the shop has laid its reviews out, and so counts their painting against the extension.
ADDED = """async (html) => {
  document.querySelector('ul').insertAdjacentHTML('beforeend', html);
  document.body.getBoundingClientRect();
  const present = performance.now();
  const [state, painted] = await whenPainted();
  return [state, present, painted];
}"""
SERVER_TIME = """() => {
  const requests = performance.getEntriesByType('resource').filter(({name}) => name.endsWith('/v1/rank'));
  performance.clearResourceTimings();
  return requests.at(-1).duration;
}"""


class Timing(NamedTuple):
    """In milliseconds. The first two count from the start of the navigation."""

    present: float
    painted: float
    server: float


class Shop(NamedTuple):
    name: str
    url: str
    html: str


@dataclass
class Bench:
    context: BrowserContext
    port: int

    @contextlib.contextmanager
    def tab(self, shop: Shop, timed: bool = True) -> Iterator[Page]:
        """A tab that is ready to go to a shop, in a browser that remembers no reviews of it."""
        self.context.service_workers[0].evaluate("chrome.storage.session.clear()")
        with self.context.new_page() as page:
            if timed:
                page.add_init_script(WHEN_PAINTED)
            # Routing slows requests, so it covers this address alone, and the extension's own never meet it.
            page.route(shop.url, lambda route: route.fulfill(body=shop.html, content_type="text/html; charset=utf-8"))
            time.sleep(SETTLING_SECONDS / 3)
            yield page

    def read(self, page: Page, script: str, html: str = "") -> Timing:
        state, present, painted = page.evaluate(script, html)
        if state != "ranked":
            raise click.ClickException(f"{page.url} ended {state}, not ranked.")
        return Timing(present, painted, self.context.service_workers[0].evaluate(SERVER_TIME))

    def time_loading(self, shop: Shop) -> Timing:
        with self.tab(shop) as page:
            page.goto(shop.url)
            return self.read(page, LOADED)

    def time_adding(self, showing: list[Record], added: list[Record]) -> Timing:
        shop = plain_shop(showing)
        with self.tab(shop) as page:
            page.goto(shop.url)
            page.evaluate("first")
            time.sleep(SETTLING_SECONDS)
            return self.read(page, ADDED, "".join(map(card, added)))

    def trace_visit(self, shop: Shop) -> tuple[str | None, Cost, Cost]:
        """The page's final state, the cost of loading it, and the cost of leaving it alone."""
        browser = self.context.browser
        assert browser is not None
        with self.tab(shop, timed=False) as page:

            def visit() -> None:
                page.goto(shop.url)
                time.sleep(2 * SETTLING_SECONDS)

            loading = trace(browser, visit)
            idling = trace(browser, lambda: time.sleep(IDLE_SECONDS))
            thread = thread_of(loading, page.url)
            return page.get_attribute("html", "data-reviewrank-state"), cost(loading, thread), cost(idling, thread)


@contextlib.contextmanager
def open_bench() -> Iterator[Bench]:
    """The browser starts the server through the launcher, as it does for a shopper. Only its own profile is told."""
    port = free_port()
    # Playwright would otherwise be sent a copy of each request that the extension makes.
    os.environ["PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK"] = "1"
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, contextlib.ExitStack() as stack:
        profile = Path(folder, "profile")
        write_launcher(own_ids(), idle_minutes=10)
        FileRegistration(profile, Path("NativeMessagingHosts", f"{NAME}.json")).add(manifest_path("chromium"))
        stack.callback(stop_server, port)
        extension = copy_extension(Path(folder, "extension"), port)
        context = stack.enter_context(launch_chromium(playwright, profile, extension))
        context.new_page()
        for page in context.pages[:-1]:  # The first-run page keeps asking for the server.
            page.close()
        yield Bench(context, port)


def card(record: Record) -> str:
    return (
        f'<li data-hook="review"><i data-hook="review-star-rating" class="a-star-{round(record.rating or 3)}"></i>'
        f'<h5 data-hook="review-title">{escape(record.title or "")}</h5>'
        f'<div data-hook="review-body"><span>{escape(record.text)}</span></div><button>Helpful</button></li>'
    )


def plain_shop(records: list[Record]) -> Shop:
    html = SHOP.format("".join(map(card, records)))
    return Shop(f"{len(records)} reviews", "https://www.amazon.com/dp/B000000001", html)


def saved_shop(path: Path) -> Shop:
    html = (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()).decode()
    case = path.name.partition(".")[0]
    url = json.loads(path.with_name(f"{case}.json").read_bytes())["url"].replace("http://", "https://", 1)
    return Shop(f"{path.parent.name}/{case} ({len(html) / 1e6:.1f} MB)", url, html)


def typical(milliseconds: Iterable[float]) -> str:
    return f"{statistics.median(milliseconds):,.0f} ms"


def painting_row(name: str, runs: list[Timing], target: str) -> Row:
    waits = (run.painted - run.present for run in runs)
    baseline = f"the server's part, {typical(run.server for run in runs)}"
    return Row(f"{name}: from present to painted", typical(waits), target, baseline)


def cost_rows(bench: Bench, shop: Shop, repeats: int) -> tuple[str | None, list[Row]]:
    """The page's state, and what it costs in CPU time."""
    states, loading, idling = zip(*(bench.trace_visit(shop) for _ in range(repeats)), strict=True)
    baseline = f"the longest parsing or frame, {typical(run.longest_other for run in loading)}"
    if states[-1] == "no-reviews":
        row = Row(f"{shop.name}, no reviews: all script", typical(run.script for run in loading), "15 ms", baseline)
    else:
        row = Row(f"{shop.name}: longest task", typical(run.longest_script for run in loading), "50 ms", baseline)
    idle = Row(f"{shop.name}: script in {IDLE_SECONDS} s of idling", typical(run.script for run in idling), "None")
    return states[-1], [row, idle]


def loading_rows(bench: Bench, shop: Shop, others: Shop, repeats: int) -> Iterator[Row]:
    """The server is started anew for each run, as that alone empties its cache of a saved page's reviews."""
    cold, warm = [], []
    for _ in range(repeats):
        stop_server(bench.port)
        cold.append(bench.time_loading(shop))
        stop_server(bench.port)
        bench.time_loading(others)
        warm.append(bench.time_loading(shop))
    yield painting_row(shop.name, warm, "150 ms")
    baseline = f"with the server running, {typical(run.painted for run in warm)}"
    name = f"{shop.name}: cold start, from navigation to painted"
    yield Row(name, typical(run.painted for run in cold), "1,500 ms", baseline)


def page_rows(records: list[Record], pages: Sequence[Path], repeats: int) -> Iterator[Row]:
    with open_bench() as bench:
        others = plain_shop(*fresh_pages(records, 12, 1))
        bench.time_loading(others)
        runs = [bench.time_adding([], page) for page in fresh_pages(records, 100, repeats)]
        yield painting_row("100 reviews", runs, "500 ms")
        runs = [bench.time_adding(page[:10], page[10:]) for page in fresh_pages(records, 20, repeats)]
        yield painting_row("10 more after 10", runs, "100 ms")
        yield from cost_rows(bench, plain_shop(*fresh_pages(records, 100, 1)), repeats)[1]
        for shop in map(saved_shop, pages):
            state, rows = cost_rows(bench, shop, repeats)
            yield from rows
            if state == "ranked":
                yield from loading_rows(bench, shop, others, repeats)
