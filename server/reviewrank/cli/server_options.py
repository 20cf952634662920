"""Options of the commands that start or reach the server."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import click

from ..address import DEFAULT_PORT, chosen_port
from ..extension_files import blocked_ports
from ..plain_text import warn

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _chosen_unless_given(_context: click.Context, _option: click.Parameter, given: int | None) -> int:
    port = given or chosen_port()
    if port in blocked_ports():
        warn(f"Browsers block port {port}, so the extension cannot reach a server there. Choose another.")
    return port


port_option = click.option(
    "--port",
    type=click.IntRange(1, 65535),
    callback=_chosen_unless_given,
    metavar="N",
    help=f"The server's port.  [default: the one in the extension's options, at first {DEFAULT_PORT}]",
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
