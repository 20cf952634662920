"""Time every path of ReviewRank beside its baseline, on the REVIEWS given, and print a Markdown table."""

import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.reading import read_records

from . import server_timings as server
from .page_timings import page_rows
from .timing_rows import Row

PARTS = ("analysis", "starting", "memory", "limits", "file", "page")


@click.command(help=__doc__)
@click.argument("reviews", nargs=-1, required=True)
@click.option(
    "--page",
    "pages",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help='A saved page without scripts (.html or .html.gz), beside a .json that gives its "url".',
)
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Run just these parts.")
@click.option("--repeats", default=7, show_default=True, type=click.IntRange(1), help="A row is the median of these.")
@click.option("--requests", default=5_000, show_default=True, type=click.IntRange(100), help="For the memory rows.")
def main(reviews: tuple[str, ...], pages: tuple[Path, ...], only: tuple[str, ...], repeats: int, requests: int) -> None:
    try:
        records = [record for record in read_records(reviews)[0] if record.text]
    except ReviewRankError as error:
        raise click.ClickException(str(error)) from error
    parts: dict[str, Callable[[], Iterator[Row]]] = {
        "analysis": lambda: server.analysis_rows(records, repeats),
        "starting": lambda: server.starting_rows(records, repeats),
        "memory": lambda: server.memory_rows(records, requests),
        "limits": lambda: server.limit_rows(records),
        "file": lambda: server.file_rows(records, min(repeats, 3)),
        "page": lambda: page_rows(records, pages, repeats),
    }
    click.echo("| Path | Measured | Target | Baseline |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as home:
        os.environ["REVIEWRANK_HOME"] = home  # The shipped model is measured, whatever this user has installed.
        for part in only or PARTS:
            for row in parts[part]():
                click.echo(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
