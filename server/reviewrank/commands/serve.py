import math

import click

from ..listening import listen
from ..options import polarity_option, port_option


@click.command("serve")
@port_option
@polarity_option
@click.option(
    "--idle-minutes",
    type=click.FloatRange(0, min_open=True),
    default=math.inf,
    metavar="N",
    help="Exit after this long without a request.",
)
def command(port: int, polarity: str, idle_minutes: float) -> None:
    """Run the server in the foreground."""
    # The port is taken before the slow imports: a second server gives up at once, and early requests wait their turn.
    with listen(port) as listener:
        from ..serving import serve

        serve(listener, polarity, idle_minutes * 60)
