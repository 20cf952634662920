from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..options import column_option, encoding_option

if TYPE_CHECKING:
    from rich.console import Console

    from reviewrank_model.evaluation.section import Section
    from reviewrank_model.reading.record import Record


def _html_file(_context: click.Context, _option: click.Parameter, path: Path) -> Path:
    """Checked before the work starts. The suffix keeps a slip of the hand from overwriting a file of reviews."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("its name must end in .html.")
    if not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {str(path.parent)!r}.")
    return path


@click.command("evaluate")
@click.argument("data", nargs=-1, required=True)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default="reviewrank-evaluation.html",
    show_default=True,
    callback=_html_file,
    help="Where to write the report with its plots.",
)
@click.option(
    "--model",
    "model_path",
    type=click.Path(exists=True, path_type=Path),
    help="A model's file or folder, as `refresh --out` writes it.  [default: the one in use]",
)
@click.option("--category", "categories", multiple=True, metavar="NAME", help="Only this category. May be repeated.")
@click.option(
    "--baseline-data",
    multiple=True,
    metavar="DATA",
    help="Other reviews for the TF-IDF regression to learn from, such as those that the model learned from.",
)
@click.option(
    "--draws",
    type=click.IntRange(1, 100),
    default=10,
    metavar="N",
    help="How many times to run the paper's experiment, each on a new sample.  [default: 10]",
)
@column_option
@encoding_option
def command(
    data: tuple[str, ...],
    report: Path,
    model_path: Path | None,
    categories: tuple[str, ...],
    baseline_data: tuple[str, ...],
    draws: int,
    columns: tuple[str, ...],
    encoding: str | None,
) -> None:
    """Measure a model on reviews with votes.

    Compares its rankings within products with length and a TF-IDF regression, and repeats Zhang & Tran's experiment.
    DATA is files, folders or patterns. Needs the `train` extra.
    """
    from rich.console import Console

    from reviewrank_model.errors import ReviewRankError
    from reviewrank_model.evaluation.report import html_report
    from reviewrank_model.evaluation.run import evaluate
    from reviewrank_model.evaluation.selection import select
    from reviewrank_model.storage.model_file import load_model
    from reviewrank_model.storage.store import current_model_path

    from ...plain_text import escape_controls
    from ..progress import show_progress

    model = load_model(model_path or current_model_path())
    with show_progress() as progress:
        progress("Reading", None)
        rows = _read(data, columns, encoding)
        records = select(rows, categories)
        others = select(_read(baseline_data, columns, encoding)) if baseline_data else []
        sections = evaluate(model, records, others, draws, progress)

    chosen = f" in {', '.join(categories)}" if categories else ""
    subject = escape_controls(
        f"Model {model.name} on {', '.join(data)}: {len(records):,} distinct reviews{chosen}, of {len(rows):,} read."
    )
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(subject)
    for section in sections:
        _print_section(console, section)
    try:
        report.write_text(html_report(subject, sections), encoding="utf-8")
    except OSError as error:
        raise ReviewRankError(
            f"Cannot write {report}: {error.strerror}. Choose another place with --report."
        ) from error
    click.echo(escape_controls(f"\nThe report, with plots: {report}"))


def _read(paths: tuple[str, ...], columns: tuple[str, ...], encoding: str | None) -> "list[Record]":
    from rich.console import Console

    from reviewrank_model.reading import parse_columns, read_records

    records, tally = read_records(paths, parse_columns(columns), encoding)
    Console(stderr=True).print(tally.notice())
    return records


def _print_section(console: "Console", section: "Section") -> None:
    from rich import box
    from rich.table import Column, Table

    console.print(f"\n{section.title}", style="bold underline")
    if section.warning:
        console.print(section.warning, style="bold yellow")
    console.print(section.summary)
    for table in section.tables:
        # In a narrow terminal a figure wraps, where rich would cut off its last digits.
        figures = (Column(heading, justify="right", overflow="fold") for heading in table.header[1:])
        grid = Table(
            table.header[0], *figures, box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0), pad_edge=False
        )
        for row in table.rows:
            grid.add_row(*row)
        console.print(f"\n{table.title}", style="bold")
        console.print(grid)
        console.print(table.legend, style="dim")
