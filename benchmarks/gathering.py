"""Run “Get more reviews” on saved pages that follow one another, in a browser that can reach no shop."""

import os
import tempfile
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import click
from playwright.sync_api import Page, Route, expect, sync_playwright

from benchmarks.finder_accuracy import count_matched, read_page
from benchmarks.server_timings import new_server
from tests.support.finder_page import bodies, read_expected
from tests.support.offline_chromium import copy_extension, launch_chromium

PATIENCE_MS = 120_000


def page_for(url: str, pages: dict[str, Path]) -> Path | None:
    """A shop's links carry more than the saved addresses do, such as Amazon's `/ref=`. The closest fit is served."""
    asked = urlsplit(url)
    fits = [
        saved
        for saved in map(urlsplit, pages)
        if (asked.netloc, asked.path.partition("/ref=")[0]) == (saved.netloc, saved.path)
        and set(parse_qsl(saved.query)) <= set(parse_qsl(asked.query))
        and bool(saved.query) == bool(asked.query)
    ]
    return pages[max(fits, key=lambda saved: len(saved.query)).geturl()] if fits else None


def gather(page: Page, sequence: list[Path]) -> str:
    """What came of a click on the first page. Past the last saved one, the shop answers with an error."""
    pages = {read_expected(path)["url"]: path for path in sequence}
    fetched = []

    def serve(route: Route) -> None:
        if route.request.resource_type == "fetch":
            fetched.append(route.request.url)
        path = page_for(route.request.url, pages)
        body = read_page(path) if path else ""
        route.fulfill(status=200 if path else 404, body=body, content_type="text/html; charset=utf-8")

    page.route("https://*/**", serve)
    page.goto(next(iter(pages)), wait_until="domcontentloaded")
    page.get_by_role("button", name="Get more reviews").click()
    status = page.locator("reviewrank-bar .gathering span")
    expect(status).to_contain_text(".", timeout=PATIENCE_MS)
    page.wait_for_function("document.documentElement.dataset.reviewrankState === 'ranked'")
    page.locator("reviewrank-bar .read-all").click()
    texts = page.locator("reviewrank-bar .panel > ol > li > p").all_inner_texts()
    true = [body for path in sequence for body in bodies(read_expected(path))]
    found, others = count_matched(true, texts), len(texts) - count_matched(texts, true)
    return f"{found} of {len(true)} reviews and {others} other texts, in {len(fetched)} requests. {status.inner_text()}"


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Gather from each FOLDER/<site>/<case>-page1, whose later pages are <case>-page2 and so on.

    The folder is laid out as for benchmarks.finder_accuracy.
    """
    firsts = sorted(folder.glob("*/*-page1.json"))
    if not firsts:
        raise click.ClickException(f"{folder} has no <site>/<case>-page1.json.")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        scratch = Path(name)
        os.environ["REVIEWRANK_HOME"] = name
        with new_server(b'{"reviews": []}') as (port, _):
            extension = copy_extension(scratch / "extension", port)
            with launch_chromium(playwright, scratch / "profile", extension) as context:
                context.set_default_timeout(PATIENCE_MS)
                for first in firsts:
                    sequence = sorted(first.parent.glob(first.name.replace("-page1", "-page?")))
                    click.echo(f"{first.parent.name}/{first.stem}: {gather(context.new_page(), sequence)}")


if __name__ == "__main__":
    main()
