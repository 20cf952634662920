import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.storage.store import dictionaries_folder, write_atomically

from ...plain_text import escape_controls
from ..options import column_option, encoding_option

if TYPE_CHECKING:
    from reviewrank_model.dictionaries import Library
    from reviewrank_model.training.drafting.draft import Draft


def _check_name(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    from reviewrank_model.dictionaries.checks import MAX_WORDS

    if name is not None and not re.fullmatch(r"[^\W\d_][\w -]{0,39}", name):
        raise click.BadParameter("begin with a letter, and use up to 40 letters, digits, spaces and hyphens.")
    if name is not None and len(name.replace("-", " ").split()) > MAX_WORDS:
        raise click.BadParameter(f"use up to {MAX_WORDS} words.")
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
@click.option("--force", is_flag=True, help="Replace a file that is already there, or a shipped dictionary.")
@column_option
@encoding_option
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
    encoding: str | None,
) -> None:
    """Draft a dictionary from the reviews of one kind of product.

    Its features, their synonyms and their weights are mined from FILES, and printed as TOML for you to edit.
    """
    if bool(files) == bool(copy):
        raise click.UsageError("Give either FILES with reviews, or --copy with a shipped dictionary's name.")
    if out and install:
        raise click.UsageError("Give either --out or --install.")

    from reviewrank_model.dictionaries import load_library

    library = load_library(dictionaries_folder(), {})
    if copy:
        name, text = _copy(copy, name)
    else:
        draft = _draft(files, columns, encoding, only, features)
        if not (name := name or next(iter(draft.products), None)):
            raise ReviewRankError("The reviews do not say what the product is called. Name it, as in --name kettle.")
        text = draft.toml(name, library)
    if install:
        if not force:
            _refuse_to_displace(name, library, copy)
        _install(name, text, library, force)
    elif out:
        _write(out, text, force)
    else:
        click.echo(text.encode(), nl=False)


def _copy(shipped: str, name: str | None) -> tuple[str, str]:
    from reviewrank_model.dictionaries.library import load_library, shipped_text
    from reviewrank_model.dictionaries.renaming import renamed_copy, stem_of

    found = load_library(None, {}).get(shipped).name
    if name is None or stem_of(name) == found:
        return found, shipped_text(found)
    return name, renamed_copy(found, name)


def _draft(
    paths: tuple[str, ...], columns: tuple[str, ...], encoding: str | None, only: str | None, features: int
) -> "Draft":
    from rich.console import Console

    from reviewrank_model.dictionaries.definition import MAX_FEATURES, MIN_FEATURES
    from reviewrank_model.reading import ReviewFiles, parse_columns
    from reviewrank_model.training.drafting.draft import draft_dictionary
    from reviewrank_model.training.streaming.stream import stream_corpus

    from ..progress import show_progress

    if not MIN_FEATURES <= features <= MAX_FEATURES:
        raise click.BadParameter(f"a dictionary has {MIN_FEATURES} to {MAX_FEATURES}.", param_hint="--features")
    files = ReviewFiles(paths, parse_columns(columns), encoding)
    with show_progress() as progress:
        corpus = stream_corpus(files, progress)
    Console(stderr=True).print(files.tally)
    reviews = corpus.sample
    if only:
        reviews = [r for r in reviews if only.casefold() in f"{r.product_title or ''}\n{r.category or ''}".casefold()]
        click.echo(f"--only keeps {len(reviews):,} of {len(corpus.sample):,} reviews.", err=True)
    return draft_dictionary(reviews, features)


def _refuse_to_displace(name: str, library: "Library", copy: str | None) -> None:
    """Copying a shipped dictionary under its own name is the way to edit it, and needs no --force."""
    from reviewrank_model.dictionaries.library import is_shipped
    from reviewrank_model.dictionaries.renaming import owners, stem_of

    stem, advice = stem_of(name), "Choose another --name, or add --force."
    if copy and copy.lower() == stem:
        return
    if is_shipped(stem):
        raise ReviewRankError(f'It would replace the shipped dictionary "{stem}" for all its products. {advice}')
    for other, label in library.listing():
        if other != stem and label.casefold() == name.casefold():
            raise ReviewRankError(f'The dictionary "{other}" has the label "{label}" already. {advice}')
    for owner in owners([name], name, library).values():
        if owner == stem.removesuffix("s") or stem == owner.removesuffix("s"):
            raise ReviewRankError(f'It would take the main product of the dictionary "{owner}". {advice}')


def _install(name: str, text: str, before: "Library", force: bool) -> None:
    """Says which products get the new dictionary, and which one they had."""
    from reviewrank_model.dictionaries.file_format import parse_heading
    from reviewrank_model.dictionaries.library import is_shipped
    from reviewrank_model.dictionaries.renaming import owners, stem_of
    from reviewrank_model.dictionaries.term_expansion import phrases_of

    stem = stem_of(name)
    _write(dictionaries_folder() / f"{stem}.toml", text, force)
    if is_shipped(stem):
        notes = [f'It replaces the shipped dictionary "{stem}". Delete the file to go back.']
    else:
        products = phrases_of(parse_heading(text)[1].products)
        notes = [f"It is for products called: {', '.join(products)}. To add others, edit `products` in the file."]
        taken = owners(products, name, before).items()
        notes += [f'It takes "{product}" over from the dictionary "{owner}".' for product, owner in taken]
    click.echo(escape_controls("\n".join(notes)), err=True)


def _write(path: Path, text: str, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise ReviewRankError(f"{path} is already there, and may hold your edits. --force replaces it.")
    write_atomically(path, text.encode())
    click.echo(f"Wrote {escape_controls(str(path))}", err=True)
