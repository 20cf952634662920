"""Options that several commands share."""

import codecs
import math
from collections.abc import Callable
from typing import Any, TypeVar

import click

from ..address import DEFAULT_PORT

_Command = TypeVar("_Command", bound=Callable[..., Any])

port_option = click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=DEFAULT_PORT,
    metavar="N",
    help=f"The server's port, if you changed it from {DEFAULT_PORT} in the extension's options.",
)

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
    help="The files' encoding, such as windows-1251, if it is not told rightly.",
)

polarity_option = click.option(
    "--polarity",
    type=click.Choice(["learned", "hu-liu"]),
    default="learned",
    show_default=True,
    help="How to tell praise from criticism. hu-liu is the InfoRank paper's rule, and needs nltk's opinion_lexicon.",
)


def idle_option(default: float) -> Callable[[_Command], _Command]:
    usual = "never" if default == math.inf else default
    return click.option(
        "--idle-minutes",
        type=float,
        callback=_positive,
        default=default,
        metavar="N",
        help=f"The server exits after this long without a request.  [default: {usual}]",
    )


def _positive(_context: click.Context, _option: click.Parameter, number: float) -> float:
    if not number > 0:  # Unlike click's FloatRange, this refuses "nan".
        raise click.BadParameter("it must be more than 0.")
    return number
