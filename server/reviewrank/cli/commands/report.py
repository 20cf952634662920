from pathlib import Path

import click

from ..options import column_option, encoding_option, polarity_option


@click.command("report")
@click.argument("files", nargs=-1, required=True)
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder to write the report in.",
)
@click.option("--force", is_flag=True, help="Replace a report that the folder already has.")
@click.option("--product", metavar="TITLE", help="Take all the reviews as one product's, which has this title.")
@click.option("--dictionary", metavar="NAME", help="Use this dictionary for every product.")
@column_option
@encoding_option
@polarity_option
@click.option("--scheduler", metavar="ADDRESS", help="Share the products with a Dask cluster, such as tcp://host:8786.")
def command(
    files: tuple[str, ...],
    out: Path,
    force: bool,
    product: str | None,
    dictionary: str | None,
    columns: tuple[str, ...],
    encoding: str | None,
    polarity: str,
    scheduler: str | None,
) -> None:
    """Turn a shop's reviews into a report and spreadsheets.

    FILES is any number of files, folders and patterns. DIR gets index.html, which says what needs attention and what
    people say of each product; reviews.csv, with every row and its scores; findings.csv; and both tables as
    report.xlsx.
    """
    from rich.console import Console

    from reviewrank_model.reading import ReviewFiles, parse_columns

    from ...plain_text import escape_controls
    from ...report.build import Options, build_report
    from ...report.destination import PAGE, Destination
    from ..progress import show_progress

    source = ReviewFiles(files, parse_columns(columns), encoding)
    destination = Destination(out, source.tally.files, force)
    for line in source.tally.columns_read():  # Before the long work, so that a wrong column can be put right.
        click.echo(escape_controls(line), err=True)
    with show_progress() as progress:
        totals = build_report(source, destination, Options(product, dictionary, polarity, scheduler), progress)
    if not source.tally.clean:
        Console(stderr=True).print(source.tally)
    counts = {"Products": "products", "Reviews": "reviews", "Findings": "findings", "Safety reports": "safety"}
    click.echo(" ".join(f"{label}: {totals[name]:,}." for label, name in counts.items()))
    click.echo(escape_controls(f"Open {out / PAGE} in a browser. The spreadsheets are beside it."))
