import click

from ...command_name import with_real_command
from ...plain_text import escape_controls
from ..server_options import port_option

_COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}


@click.command("doctor")
@port_option
def command(port: int) -> None:
    """Say what is amiss, with a remedy for each fault.

    Changes nothing. The exit code is 1 if there is a problem.
    """
    from ...install.diagnosis import diagnose

    findings = diagnose(port)
    for subject, verdict, message in findings:
        text = escape_controls(with_real_command(message))
        click.echo(f"{click.style(verdict.ljust(8), _COLOURS[verdict])}{subject}: {text}")
    if any(finding.verdict == "problem" for finding in findings):
        raise SystemExit(1)
