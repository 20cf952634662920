from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..options import column_option

if TYPE_CHECKING:
    from reviewrank_model.reading.record import Record
    from reviewrank_model.storage.model_file import Model

_NOT_INSTALLED = 3  # The exit status.


@click.command("refresh")
@click.argument("data", nargs=-1, required=True)
@click.option("--sentences", hidden=True)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Learn from every product and write the model here, without comparing or installing it.",
)
@click.option("--check", is_flag=True, help="Only say what the files hold and what they would teach.")
@click.option("--force", is_flag=True, help="Install the model whatever the comparison says.")
@column_option
@click.option("--scheduler", metavar="ADDRESS", help="Share the work with a Dask cluster, such as tcp://host:8786.")
def command(
    data: tuple[str, ...],
    sentences: str | None,
    out: Path | None,
    check: bool,
    force: bool,
    columns: tuple[str, ...],
    scheduler: str | None,
) -> None:
    """Train a model on review files, and use it if it is no worse.

    DATA is any number of files, folders and patterns. What they cannot teach is kept from the current model. The exit
    status is 3 when the new model is not installed.
    """
    from rich.console import Console

    from reviewrank_model.reading import ReviewFiles, parse_columns
    from reviewrank_model.storage import store

    files = ReviewFiles(data, parse_columns(columns))  # Before the slow imports, so that a mistake is told at once.

    from reviewrank_model.training import refresh_steps
    from reviewrank_model.training.fitting.fit import fit_model
    from reviewrank_model.training.streaming.backends import open_workers
    from reviewrank_model.training.streaming.stream import stream_split

    from ..progress import show_progress
    from ..refresh_tables import print_corpus_summary

    if sentences:
        click.echo("--sentences is not needed: the sentence model supplies what they taught.", err=True)
    current = None if check else _current_model(needed=not out)
    if not check:
        refresh_steps.require_writable(out or store.data_folder())
    with open_workers(scheduler) as workers, show_progress() as progress:
        split = stream_split(files, workers, progress)
    console = Console(markup=False, highlight=False)
    console.print(files.tally)
    if not files.tally.used:
        raise click.ClickException("No row has a review's text. Is the right column read? Try --column text=NAME.")

    corpus, held_out = (split.whole(), []) if out else refresh_steps.choose_held_out(split)
    if check:
        comparable = None if out else refresh_steps.comparable_products(held_out)
        print_corpus_summary(console, refresh_steps.summarise_corpus(corpus), comparable)
        return
    with show_progress() as progress:
        progress(f"Fitting: {len(corpus.sample):,} reviews", None)
        model = fit_model(corpus, current)
    if out:
        refresh_steps.export(model, out)
        click.echo(f"\nWrote the model {model.name} to {out}. Its card.md says what it learned.")
    elif current:
        _install_if_no_worse(model, current, held_out, force)


def _current_model(needed: bool) -> "Model | None":
    """A whole model can be rebuilt even when the current one does not load."""
    from reviewrank_model.errors import ModelError
    from reviewrank_model.storage.model_file import load_model
    from reviewrank_model.storage.store import current_model_path

    try:
        return load_model(current_model_path())
    except ModelError:
        if needed:
            raise
        return None


def _install_if_no_worse(model: "Model", current: "Model", held_out: "list[Record]", force: bool) -> None:
    from rich.console import Console

    from reviewrank_model.training.checking.comparing import compare
    from reviewrank_model.training.refresh_steps import install

    from ..progress import show_progress
    from ..refresh_tables import print_comparison

    with show_progress() as progress:
        progress("Comparing with the current model", None)
        comparison = compare(model, current, held_out)
    print_comparison(Console(highlight=False), comparison)
    verdict, reason = comparison.judge()
    click.echo(f"\n{verdict.capitalize()}: {reason}.")
    if verdict != "no worse" and not force:
        click.echo(f"The model {current.name} stays in use. To install the new one all the same, add --force.")
        raise SystemExit(_NOT_INSTALLED)
    install(model)
    click.echo(f"Now using {model.name}. See `reviewrank model`, or undo this with `reviewrank model rollback`.")
