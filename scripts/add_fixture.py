#!/usr/bin/env python3
"""Make a scrubbed test page from a saved shop page, and draft the result that the tests will expect of it."""

import json
import re
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
from bs4 import UnicodeDammit
from playwright.sync_api import sync_playwright

from reviewrank.demo.sample_shop import read_sample_shop

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # A fixture is checked with the tests' own harness.

from reviewrank.plain_text import escape_controls
from tests.support.finder_page import ALTERATIONS, bodies, finder_page

PAGES = Path(__file__).resolve().parent.parent / "tests" / "pages"
SCRUB = Path(__file__).with_name("scrub_page.js")
SHOWN_REVIEWS = 5
SHOWN_CHARACTERS = 90


def check_case(_context: click.Context, _parameter: click.Parameter, case: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]+/[a-z0-9-]+", case):
        raise click.BadParameter("Write it as site/case, in small letters, digits and hyphens: acme/product-2027.")
    return case


def public_address(_context: click.Context, _parameter: click.Parameter, url: str) -> str:
    """The address without what may tell who saved the page: a login, a query, Amazon's /ref= trail."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise click.BadParameter("Give the page's whole address, starting with https://.")
    return f"https://{parts.hostname}{parts.path.partition('/ref=')[0] or '/'}"


def read_saved_page(path: Path) -> str:
    """Browsers save a page in the encoding that it names."""
    html = UnicodeDammit(path.read_bytes(), is_html=True, user_encodings=["utf-8"]).unicode_markup or ""
    if not html.lstrip().startswith("<"):
        raise click.ClickException(
            f'{path} is not an HTML page. Save it as "Web page, complete", not as a single file.'
        )
    return html


def stand_ins() -> list[dict[str, str]]:
    """The sample shop's reviews of middling length, which are model-written."""
    reviews = [each for each in read_sample_shop().reviews if each.language == "en" and 80 < len(each.text) < 400]
    return [{"title": review.title, "text": " ".join(review.text.split())} for review in reviews]


def show(heading: str, finding: dict[str, Any]) -> None:
    if not finding["reviews"]:
        click.echo(f"{heading}: no reviews found.")
        return
    layer = finding["layer"] + (f" ({finding['site']})" if finding["site"] else "")
    click.echo(f"{heading}: {len(finding['reviews'])} reviews, found by layer {layer}.")
    for review in finding["reviews"][:SHOWN_REVIEWS]:
        text = " ".join(review["text"].split())
        ends = text if len(text) <= SHOWN_CHARACTERS else f"{text[: SHOWN_CHARACTERS - 30]} [...] {text[-24:]}"
        preview = " | preview" if review.get("preview") else ""
        click.echo(escape_controls(f"  rating {review['rating']} | title {review['title']} | {ends}{preview}"))


@click.command()
@click.argument("saved", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("case", callback=check_case)
@click.option("--url", required=True, callback=public_address, help="Where the page was saved from.")
@click.option(
    "--pages", type=click.Path(file_okay=False, path_type=Path), default=PAGES, help="Instead of tests/pages."
)
@click.option("--yes", is_flag=True, help="Write the fixture without asking.")
def main(saved: Path, case: str, url: str, pages: Path, yes: bool) -> None:
    """Make tests/pages/CASE.html and .json from the page SAVED. CASE is such as acme/product-2027."""
    html_path, json_path = pages / f"{case}.html", pages / f"{case}.json"
    if html_path.exists() or json_path.exists():
        raise click.ClickException(f"{case} exists in {pages}. Choose another name, or delete its two files.")
    html = read_saved_page(saved)
    with sync_playwright() as playwright, finder_page(playwright) as tab:
        tab.open(html, url)
        original = tab.find()
        fixture = tab.page.evaluate(SCRUB.read_text("utf-8"), stand_ins())
        tab.open(fixture, url)
        scrubbed = tab.find()
        tab.open(fixture, url, *ALTERATIONS)
        needs_site_file = scrubbed["layer"] == "site" and bodies(tab.find()) != bodies(scrubbed)

    show("The saved page", original)
    show("The fixture", scrubbed)
    if (original["layer"], original["site"]) != (scrubbed["layer"], scrubbed["site"]):
        click.echo("Scrubbing removed something that the finder went by. Put it back in the fixture by hand.")
    if not yes:
        click.confirm(
            "Are these the reviews' own titles, bodies and ratings, and should the tests expect them?", abort=True
        )
    expected = {"url": url, **{key: scrubbed[key] for key in ("layer", "site", "critical_url", "reviews")}}
    if needs_site_file:
        expected["needs_site_file"] = "The structure alone does not give these bodies."
    html_path.parent.mkdir(parents=True, exist_ok=True)
    html_path.write_text(fixture, "utf-8", newline="\n")
    json_path.write_text(json.dumps(expected, indent=2, ensure_ascii=False) + "\n", "utf-8", newline="\n")
    click.echo(f"Wrote {html_path} and {json_path.name}. Read both before you commit them.")


if __name__ == "__main__":
    main()
