"""The rows of the benchmark that time the extension in Chromium against a warm server."""

import contextlib
import gzip
import json
import os
import statistics
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path

import click
from playwright.sync_api import BrowserContext, Page, sync_playwright

from reviewrank.client import stop_server
from reviewrank.install.launcher.start import ensure_server
from reviewrank_model.reading.record import Record
from tests.support.offline_chromium import copy_extension, launch_chromium
from tests.support.ports import free_port

from .page_trace import Cost, cost, thread_of, trace
from .timing_rows import Row, fresh_pages

SHOP_URL = "https://www.amazon.com/dp/B000000001"
EMPTY_SHOP = '<!doctype html><title>Shop</title><h1 id="productTitle">A product</h1><ul></ul>'
TARGETS_MS = {100: 50, 1000: 300}
SETTLING_SECONDS = 1.5
IDLE_SECONDS = 3
# The clock starts once the shop has laid its reviews out, and so counts their painting against the extension.
TIME_RANKING = """(html) => new Promise((resolve) => {
  const root = document.documentElement, start = performance.now();
  document.querySelector('ul').innerHTML = html;
  root.getBoundingClientRect();
  const present = performance.now();
  new MutationObserver(() => {
    if (root.dataset.reviewrankState === 'working') return;
    const {reviewrankState} = root.dataset, ranked = performance.now() - present;
    const afterFrame = () => resolve([reviewrankState, ranked, performance.now() - present, present - start]);
    requestAnimationFrame(() => setTimeout(afterFrame));
  }).observe(root, {attributeFilter: ['data-reviewrank-state']});
})"""


@contextlib.contextmanager
def browser_and_server() -> Iterator[BrowserContext]:
    port = free_port()
    # Playwright would otherwise be sent a copy of each request that the extension makes.
    os.environ["PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK"] = "1"
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, contextlib.ExitStack() as stack:
        ensure_server(port, idle_minutes="10")
        stack.callback(stop_server, port)
        extension = copy_extension(Path(folder, "extension"), port)
        yield stack.enter_context(launch_chromium(playwright, Path(folder, "profile"), extension))


def load(page: Page, url: str, html: str) -> None:
    """Routing slows requests, so it covers this page alone, and the extension's own requests never meet it."""
    page.route(url, lambda route: route.fulfill(body=html, content_type="text/html; charset=utf-8"))
    page.goto(url)


def card(record: Record) -> str:
    return (
        f'<li data-hook="review"><i data-hook="review-star-rating" class="a-star-{round(record.rating or 3)}"></i>'
        f'<h5 data-hook="review-title">{escape(record.title or "")}</h5>'
        f'<div data-hook="review-body"><span>{escape(record.text)}</span></div><button>Helpful</button></li>'
    )


def time_ranking(context: BrowserContext, records: list[Record]) -> list[float]:
    """Milliseconds from the reviews being present to their being ranked, and drawn so; and the shop's, to add them."""
    with context.new_page() as page:
        load(page, SHOP_URL, EMPTY_SHOP)
        page.wait_for_selector("html[data-reviewrank-state=no-reviews]")
        time.sleep(SETTLING_SECONDS)
        state, *times = page.evaluate(TIME_RANKING, "".join(map(card, records)))
    if state != "ranked":
        raise click.ClickException(f"The page ended {state}, not ranked.")
    return [float(each) for each in times]


def ranking_rows(context: BrowserContext, records: list[Record], repeats: int) -> Iterator[Row]:
    for count, target in TARGETS_MS.items():
        _warm_up, *runs = (time_ranking(context, page) for page in fresh_pages(records, count, repeats + 1))
        ranking, drawing, inserting = map(statistics.median, zip(*runs, strict=True))
        baseline = f"the shop inserting them {inserting:.0f} ms"
        yield Row(f"{count:,} reviews, present to ranked", f"{ranking:.0f} ms", f"under {target}", baseline)
        yield Row(f"{count:,} reviews, present to the ranked frame drawn", f"{drawing:.0f} ms", "", baseline)


def trace_visit(context: BrowserContext, url: str, html: str) -> tuple[str | None, Cost, Cost]:
    """The page's final state, the cost of loading it, and the cost of leaving it alone."""
    browser = context.browser
    assert browser is not None
    with context.new_page() as page:

        def visit() -> None:
            load(page, url, html)
            time.sleep(SETTLING_SECONDS)

        loading = trace(browser, visit)
        idling = trace(browser, lambda: time.sleep(IDLE_SECONDS))
        thread = thread_of(loading, page.url)
        return page.get_attribute("html", "data-reviewrank-state"), cost(loading, thread), cost(idling, thread)


def typical(milliseconds: Iterable[float]) -> str:
    return f"{statistics.median(milliseconds):.0f} ms"


def saved_page_rows(context: BrowserContext, path: Path, repeats: int) -> Iterator[Row]:
    html = (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()).decode()
    case = path.name.partition(".")[0]
    url = json.loads(path.with_name(f"{case}.json").read_bytes())["url"].replace("http://", "https://", 1)
    states, loading, idling = zip(*(trace_visit(context, url, html) for _ in range(repeats)), strict=True)
    name = f"{path.parent.name}/{case} ({len(html) / 1e6:.1f} MB, {states[-1]})"
    baseline = f"the page's own longest task {typical(run.longest_own_task for run in loading)}"
    if states[-1] == "no-reviews":
        yield Row(f"{name}: script", typical(run.script for run in loading), "under 10", baseline)
    else:
        yield Row(f"{name}: longest task", typical(run.longest_task for run in loading), "under 50", baseline)
    yield Row(f"{name}: script in {IDLE_SECONDS} s of idling", f"{max(run.script for run in idling):.0f} ms", "none")


def page_rows(records: list[Record], pages: Sequence[Path], repeats: int) -> Iterator[Row]:
    with browser_and_server() as context:
        yield from ranking_rows(context, records, repeats)
        for path in pages:
            yield from saved_page_rows(context, path, repeats)
