"""Other people's text, made safe for a terminal."""

import re

import click

# Control characters but the tab and the line break, the marks that reverse the direction of writing, and half
# surrogate pairs, which cannot be printed.
_ACTIVE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def escape_controls(text: str) -> str:
    """Spell out, as JSON does, each character that a terminal would obey rather than show."""
    return _ACTIVE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def warn(message: str) -> None:
    click.echo(f"Warning: {escape_controls(message)}", err=True)
