import click

from ...plain_text import escape_controls
from ..options import port_option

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
        click.echo(f"{click.style(verdict.ljust(8), _COLOURS[verdict])}{subject}: {escape_controls(message)}")
    if any(finding.verdict == "problem" for finding in findings):
        raise SystemExit(1)
