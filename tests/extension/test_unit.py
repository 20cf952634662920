"""Runs each file in `unit/` under Node's test runner. They need no browser and no server."""

from pathlib import Path

import pytest

from tests.support.node import run_node

FILES = sorted(Path(__file__).with_name("unit").glob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_in_node(path):
    result = run_node("--test", path)
    if result.returncode != 0:
        pytest.fail(result.stdout + result.stderr, pytrace=False)
