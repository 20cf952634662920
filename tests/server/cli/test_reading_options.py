"""What every command that reads review files has in common."""

import subprocess
import sys

import pytest

from tests.support.servers import REVIEWRANK


def run(*arguments):
    return subprocess.run([*REVIEWRANK, *arguments], capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize("command", ["rank", "report", "refresh", "evaluate", "dictionary"])
def test_an_unknown_encoding_is_refused(command):
    result = run(command, "--encoding", "hex")
    assert result.returncode == 2
    assert "'hex' is not an encoding" in result.stderr


def test_the_server_starts_without_the_readers_libraries():
    program = "import sys, reviewrank.cli.commands.serve, reviewrank.api, reviewrank.engine; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "reviewrank.engine" in loaded
    assert {"bs4", "chardet", "dateparser", "duckdb", "openpyxl"}.isdisjoint(loaded)
