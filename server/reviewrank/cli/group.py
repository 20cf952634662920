"""The `reviewrank` command, made of the files in commands/."""

import importlib
import io
import os
import sys
from pathlib import Path

import click

from reviewrank_model.errors import ReviewRankError

from ..command_name import with_real_command
from ..plain_text import escape_controls
from . import commands

_EXTRA_OF = {
    **dict.fromkeys(["matplotlib", "nltk", "RAKE", "scipy", "sklearn", "threadpoolctl"], "train"),
    **dict.fromkeys(["dask", "distributed"], "cluster"),
}


class _Commands(click.Group):
    """Imports only the command that is run, which keeps the server's start short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem for path in Path(commands.__file__).parent.glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        # numpy's matrices are small here, and its idle threads would spin on the cores that the sentence model needs.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        try:
            return super().invoke(ctx)
        except ReviewRankError as error:
            raise click.ClickException(escape_controls(with_real_command(str(error)))) from error
        except ModuleNotFoundError as error:
            package = (error.name or "").partition(".")[0]
            if package not in _EXTRA_OF:
                raise
            raise click.ClickException(
                f"This needs {package}, which comes with the `{_EXTRA_OF[package]}` extra. In a checkout of "
                f'ReviewRank, run: "{sys.executable}" -m pip install ".[{_EXTRA_OF[package]}]"'
            ) from error


@click.group("reviewrank", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="reviewrank")
def main() -> None:
    """Show the most useful product reviews first. Nothing leaves this computer.

    New here? Try `reviewrank demo`, then `reviewrank setup`.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal's encoding has every review's letters.
