import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...command_name import with_real_command
from ...plain_text import escape_controls, warn
from ..options import column_option, encoding_option

if TYPE_CHECKING:
    from reviewrank_model.reading import ReviewFiles
    from reviewrank_model.reading.record import Record
    from reviewrank_model.storage.model_file import Model
    from reviewrank_model.training.data.corpus import Corpus
    from reviewrank_model.training.streaming.workers import Workers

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
@click.option("--force", is_flag=True, help="Install the model whatever the checks say, or let --out replace one.")
@column_option
@encoding_option
@click.option("--scheduler", metavar="ADDRESS", help="Share the work with a Dask cluster, such as tcp://host:8786.")
def command(
    data: tuple[str, ...],
    sentences: str | None,
    out: Path | None,
    check: bool,
    force: bool,
    columns: tuple[str, ...],
    encoding: str | None,
    scheduler: str | None,
) -> None:
    """Train a model on review files, and use it if it is no worse.

    DATA is any number of files, folders and patterns. What they cannot teach is kept from the current model. The exit
    status is 3 when the new model is not installed.
    """
    from reviewrank_model.reading import ReviewFiles, parse_columns

    # Before the slow imports, so that a mistake is told at once.
    files = ReviewFiles(data, parse_columns(columns), encoding)
    if sentences:
        click.echo("--sentences is not needed: the sentence model supplies what they taught.", err=True)
    if check:
        _describe(files, scheduler, will_compare=not out)
    elif out:
        _train_into(out, files, scheduler, force)
    else:
        _train_and_install(files, scheduler, force)


def _describe(files: "ReviewFiles", scheduler: str | None, will_compare: bool) -> None:
    from rich.console import Console

    from reviewrank_model.training import refresh_steps
    from reviewrank_model.training.streaming.backends import open_workers

    from ..refresh_tables import print_corpus_summary

    with open_workers(scheduler) as workers:
        corpus, held_out = _read(files, workers, will_compare)
    comparable = refresh_steps.comparable_products(held_out) if will_compare else None
    print_corpus_summary(Console(markup=False, highlight=False), refresh_steps.summarise_corpus(corpus), comparable)


def _train_into(folder: Path, files: "ReviewFiles", scheduler: str | None, replace: bool) -> None:
    from reviewrank_model.errors import ModelError
    from reviewrank_model.storage.model_file import load_model
    from reviewrank_model.storage.store import current_model_path
    from reviewrank_model.training import refresh_steps

    refresh_steps.require_writable(folder)
    if not replace and (names := refresh_steps.files_in_the_way(folder)) and sys.stdin and sys.stdin.isatty():
        replace = click.confirm(escape_controls(f"Replace {' and '.join(names)} in {folder}?"), abort=True, err=True)
    if not replace:
        refresh_steps.require_vacant(folder)
    try:
        current = load_model(current_model_path())
    except ModelError:
        current = None  # A whole model can be rebuilt without it.
    model, _ = _train(files, scheduler, current, will_compare=False)
    refresh_steps.export(model, folder, replace)
    click.echo(escape_controls(f"\nWrote the model {model.name} to {folder}. Its card.md says what it learned."))


def _train_and_install(files: "ReviewFiles", scheduler: str | None, force: bool) -> None:
    from rich.console import Console

    from reviewrank_model.storage import store
    from reviewrank_model.storage.model_file import load_model
    from reviewrank_model.training import refresh_steps
    from reviewrank_model.training.checking.comparing import compare

    from ..progress import show_progress
    from ..refresh_tables import print_comparison

    with store.refresh_lock(lambda: click.echo("Waiting for another refresh to finish, to build on it.", err=True)):
        for problem in store.history_problems():
            warn(problem)
        path = store.current_model_path()
        current = load_model(path)
        refresh_steps.require_writable(store.data_folder())
        model, held_out = _train(files, scheduler, current, will_compare=True)
        with show_progress() as progress:
            progress("Comparing with the current model", None)
            comparison = compare(model, current, held_out)
        print_comparison(Console(highlight=False), comparison)
        verdict, reason = comparison.judge()
        click.echo(with_real_command(f"\n{verdict.capitalize()}: {reason}."))
        if verdict != "no worse" and not force:
            click.echo(f"The model {current.name} stays in use. To install the new one all the same, add --force.")
            raise SystemExit(_NOT_INSTALLED)
        refresh_steps.install(model, replacing=path)
    advice = with_real_command("See `reviewrank model`, or undo this with `reviewrank model rollback`.")
    click.echo(f"Now using {model.name}. {advice}")


def _train(
    files: "ReviewFiles", scheduler: str | None, base: "Model | None", will_compare: bool
) -> "tuple[Model, list[Record]]":
    """The new model, and the held-out reviews."""
    from reviewrank_model.training.fitting.fit import fit_model
    from reviewrank_model.training.streaming.backends import open_workers

    from ..progress import show_progress

    with open_workers(scheduler) as workers:
        corpus, held_out = _read(files, workers, will_compare)
        with show_progress() as progress:
            progress(f"Fitting: {len(corpus.sample):,} reviews", None)
            return fit_model(corpus, base, workers), held_out


def _read(files: "ReviewFiles", workers: "Workers", will_compare: bool) -> "tuple[Corpus, list[Record]]":
    from rich.console import Console

    from reviewrank_model.training.refresh_steps import choose_held_out
    from reviewrank_model.training.streaming.stream import stream_split

    from ..progress import show_progress

    with show_progress() as progress:
        split = stream_split(files, workers, progress)
    Console(markup=False, highlight=False).print(files.tally)
    if not files.tally.used:
        raise click.ClickException("No row has a review's text. Is the right column read? Try --column text=NAME.")
    return choose_held_out(split) if will_compare else (split.whole(), [])
