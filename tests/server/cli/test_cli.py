"""The `reviewrank` command itself."""

import subprocess
from importlib.metadata import version

import pytest

from reviewrank.cli import main
from tests.support.servers import TRACING_IMPORTS, imported_modules

COMMANDS = main.list_commands(None)
HEAVY = {"dask", "duckdb", "flask", "matplotlib", "nltk", "numpy", "openpyxl", "rich", "scipy", "sklearn", "waitress"}


def test_help_lists_every_command_and_imports_nothing_heavy():
    result = subprocess.run([*TRACING_IMPORTS, "--help"], capture_output=True, text=True, check=True)
    assert {"serve", "stop", "rank", "demo", "setup", "doctor"} <= set(COMMANDS)
    assert all(f"\n  {name} " in result.stdout for name in COMMANDS)
    assert imported_modules(result.stderr) & {"click", *HEAVY} == {"click"}


def test_version(reviewrank):
    assert version("reviewrank") in reviewrank("--version").stdout


def test_an_unknown_command_is_a_usage_error(reviewrank):
    result = reviewrank("__init__")
    assert result.exit_code == 2
    assert "No such command" in result.stderr


@pytest.mark.parametrize("minutes", ["0", "-1", "nan", "soon"])
def test_idle_minutes_must_be_a_positive_number(reviewrank, user_folder, minutes):
    result = reviewrank("setup", "--idle-minutes", minutes)
    assert result.exit_code == 2
    assert "--idle-minutes" in result.stderr
