"""Measure how many saved pages the finder reads rightly, with or without its site files."""

import gzip
import re
from collections import Counter
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from tests.support.finder_page import ALTERATIONS, FinderPage, bodies, finder_page, read_expected

SHARED_WORDS = 0.8
FOUND_BODIES = 0.9
REAL_TEXTS = 0.75
MOST_COPIES = 6
REMOVE_REVIEWS = """() => {
  for (const {element, companions = []} of finder.findReviews().lists.flatMap((list) => list.reviews)) {
    for (const part of [element, ...companions]) part.remove();
  }
}"""
REMOVE_RATINGS = """() => {
  for (const {element, textElements} of finder.findReviews()?.lists.flatMap((list) => list.reviews) ?? []) {
    const marks = finder.ratings.NOTATIONS.flatMap((notation) => finder.ratings.marksIn(element, notation));
    for (const {element: mark} of marks) {
      if (!textElements.some((text) => mark.contains(text))) mark.remove();
    }
  }
}"""


def words(text: str) -> Counter[str]:
    """Scripts that write no spaces count by the letter, and a text of only emoji by the character."""
    pieces = [piece for piece in re.split(r"([0-9a-z]+|.)", text.lower()) if piece.isalnum()]
    return Counter(pieces or "".join(text.split()))


def count_matched(texts: list[str], candidates: list[str]) -> int:
    others = [words(candidate) for candidate in candidates]
    return sum(
        any((own & other).total() >= SHARED_WORDS * max(own.total(), other.total()) for other in others)
        for own in map(words, texts)
    )


def fault(texts: list[str], true: list[str], tolerated: list[str]) -> str | None:
    """What is wrong with the texts that were found, given the page's true bodies."""
    found, real = count_matched(true, texts), count_matched(texts, true + tolerated)
    if found < FOUND_BODIES * len(true) or real < REAL_TEXTS * len(texts):
        return f"found {found} of {len(true)} bodies, and {len(texts) - real} other texts"
    return None


def read_page(expected_path: Path) -> str:
    packed = expected_path.with_suffix(".html.gz")
    if packed.exists():
        return gzip.decompress(packed.read_bytes()).decode()
    return expected_path.with_suffix(".html").read_text("utf-8")


def remove_reviews(tab: FinderPage, true: list[str]) -> None:
    """Leave the page with its headings, summaries and questions, but without any copy of its reviews."""
    for _ in range(MOST_COPIES):
        if not count_matched(bodies(tab.find()), true):
            return
        tab.page.evaluate(REMOVE_REVIEWS)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--with", "alterations", multiple=True, type=click.Choice(list(ALTERATIONS)), help="May be repeated.")
@click.option("--without", "removed", type=click.Choice(["ratings", "reviews"]), help="Take these out of each page.")
def main(folder: Path, alterations: tuple[str, ...], removed: str | None) -> None:
    """Measure the finder on FOLDER/<site>/<case>.html or .html.gz, each with a .json that has its url and reviews.

    A page with reviews passes when 90% of their bodies are found and 75% of what is found is a body. Texts match when
    80% of their words agree. A page without reviews passes when nothing is found.
    """
    paths = sorted(folder.glob("*/*.json"))
    if not paths:
        raise click.ClickException(f"{folder} has no <site>/<case>.json.")
    outcomes: dict[str, list[bool]] = {"Pages with reviews read rightly": [], "Pages without reviews left alone": []}
    with_reviews, without = outcomes.values()
    with sync_playwright() as playwright, finder_page(playwright) as tab:
        for path in paths:
            expected = read_expected(path)
            if expected.get("in_hidden_container"):
                continue
            true, tolerated = bodies(expected), expected.get("optional", [])
            tab.open(read_page(path), expected["url"].replace("http://", "https://", 1))
            if removed == "ratings":
                tab.page.evaluate(REMOVE_RATINGS)
            elif removed == "reviews":
                remove_reviews(tab, true + tolerated)
                true = []
            tab.alter(*alterations)
            problem = fault(list(set(bodies(tab.find()))), true, tolerated)
            (with_reviews if true else without).append(problem is None)
            if problem:
                click.echo(f"{path.parent.name}/{path.stem}: {problem}")
    for label, passed in outcomes.items():
        click.echo(f"{label}: {sum(passed)} of {len(passed)}")


if __name__ == "__main__":
    main()
