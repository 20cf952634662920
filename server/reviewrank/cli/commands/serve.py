import math

import click

from ...api.listening import listen
from ..options import polarity_option
from ..server_options import idle_option, port_option


@click.command("serve")
@port_option
@polarity_option
@idle_option(default=math.inf)
def command(port: int, polarity: str, idle_minutes: float) -> None:
    """Run the server in the foreground."""
    # The port is taken before the slow imports: a second server gives up at once, and early requests wait their turn.
    with listen(port) as listener:
        from ...api.serving import serve
        from ...engine import EngineWatcher

        serve(listener, EngineWatcher(polarity), idle_minutes)
