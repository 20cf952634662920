"""Options that several commands share."""

import codecs

import click

column_option = click.option(
    "--column", "columns", multiple=True, metavar="FIELD=NAME", help="An unusual column, such as text=Body."
)


def _known_encoding(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    try:
        if name is not None:
            "a".encode(name)  # Unlike codecs.lookup, this refuses what is not for text, such as "hex".
    except (LookupError, ValueError):
        raise click.BadParameter(f"{name!r} is not an encoding. Try utf-8, windows-1252 or shift_jis.") from None
    return name and codecs.lookup(name).name


encoding_option = click.option(
    "--encoding",
    callback=_known_encoding,
    metavar="NAME",
    help="The files' encoding, such as windows-1251, in place of the detected one.",
)

polarity_option = click.option(
    "--polarity",
    type=click.Choice(["learned", "hu-liu"]),
    default="learned",
    show_default=True,
    help="How to tell praise from criticism. hu-liu is the InfoRank paper's rule, and needs nltk's opinion_lexicon.",
)
