"""Options that several commands share."""

import click

from .address import DEFAULT_PORT

port_option = click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=DEFAULT_PORT,
    metavar="N",
    help=f"The server's port, if you changed it from {DEFAULT_PORT} in the extension's options.",
)

polarity_option = click.option(
    "--polarity",
    type=click.Choice(["learned", "hu-liu"]),
    default="learned",
    show_default=True,
    help="How to tell praise from criticism. hu-liu is the InfoRank paper's rule, and needs nltk's opinion_lexicon.",
)
