import os
import re
from pathlib import Path

import click

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.storage.store import dictionaries_folder, write_atomically

from ...plain_text import escape_controls
from ..options import column_option


def _check_name(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    if name is not None and not re.fullmatch(r"[^\W\d_][\w -]{0,39}", name):
        raise click.BadParameter("begin with a letter, and use up to 40 letters, digits, spaces and hyphens.")
    return name


@click.command("dictionary")
@click.argument("files", nargs=-1)
@click.option("--name", callback=_check_name, help="The kind of product.  [default: what its reviewers call it]")
@click.option("--only", metavar="TEXT", help="Use only products with this in their title or category.")
@click.option(
    "--features",
    type=int,
    default=10,
    show_default=True,
    metavar="N",
    help="How many features to draft. With more, a review must cover more to be Informative.",
)
@click.option("--copy", metavar="NAME", help="Start from this shipped dictionary, such as phone, in place of FILES.")
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file in place of the terminal."
)
@click.option("--install", is_flag=True, help="Write into your dictionaries folder, where it is used at once.")
@click.option("--force", is_flag=True, help="Replace a file that is already there.")
@column_option
def command(
    files: tuple[str, ...],
    name: str | None,
    only: str | None,
    features: int,
    copy: str | None,
    out: Path | None,
    install: bool,
    force: bool,
    columns: tuple[str, ...],
) -> None:
    """Draft a dictionary from the reviews of one kind of product.

    Its features, their synonyms and their weights are mined from FILES, and printed as TOML for you to edit.
    """
    if bool(files) == bool(copy):
        raise click.UsageError("Give either FILES with reviews, or --copy with a shipped dictionary's name.")
    if out and install:
        raise click.UsageError("Give either --out or --install.")
    name, text = _copy(copy, name) if copy else _draft(files, columns, name, only, features)
    if install:
        out = dictionaries_folder() / f"{name.lower().replace(' ', '-')}.toml"
    if out:
        _write(out, text, force)
    else:
        click.echo(text.encode(), nl=False)


def _copy(shipped: str, name: str | None) -> tuple[str, str]:
    from reviewrank_model.dictionaries.library import load_library, shipped_text

    found = load_library(None, {}).get(shipped).name
    return name or found, shipped_text(found)


def _draft(
    files: tuple[str, ...], columns: tuple[str, ...], name: str | None, only: str | None, features: int
) -> tuple[str, str]:
    from rich.console import Console

    from reviewrank_model.dictionaries.definition import MAX_FEATURES, MIN_FEATURES
    from reviewrank_model.reading import parse_columns
    from reviewrank_model.training.drafting.draft import draft_dictionary
    from reviewrank_model.training.streaming.stream import stream_corpus

    from ..progress import show_progress

    if not MIN_FEATURES <= features <= MAX_FEATURES:
        raise click.BadParameter(f"a dictionary has {MIN_FEATURES} to {MAX_FEATURES}.", param_hint="--features")
    with show_progress() as progress:
        corpus, tally = stream_corpus(files, parse_columns(columns), progress)
    Console(stderr=True).print(tally)
    reviews = corpus.sample
    if only:
        reviews = [r for r in reviews if only.casefold() in f"{r.product_title or ''}\n{r.category or ''}".casefold()]
        click.echo(f"--only keeps {len(reviews):,} of {len(corpus.sample):,} reviews.", err=True)
    draft = draft_dictionary(reviews, features)
    if not draft.products and not name:
        raise ReviewRankError("The reviews do not say what the product is called. Name it, as in --name kettle.")
    name = name or draft.products[0]
    return name, draft.toml(name)


def _write(path: Path, text: str, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise ReviewRankError(f"{path} is already there, and may hold your edits. --force replaces it.")
    write_atomically(path, text.encode())
    click.echo(f"Wrote {escape_controls(str(path))}", err=True)
