"""`reviewrank doctor` tells each fault from the others, and says what to do."""

import json

import pytest

from tests.support import servers
from tests.support.servers import http_answer, other_program

pytestmark = pytest.mark.usefixtures("user_folder")


@pytest.fixture
def problems(reviewrank):
    """`problems(port)` gives the doctor's message for each subject that has one."""

    def examine(port):
        result = reviewrank("doctor", "--port", port)
        lines = [line.removeprefix("problem ") for line in result.stdout.splitlines() if line.startswith("problem ")]
        assert result.exit_code == bool(lines)
        return dict(line.split(": ", 1) for line in lines)

    return examine


def test_a_server_started_by_hand_is_healthy(problems, server):
    assert problems(server.port) == {}


def test_no_server_is_a_problem_until_the_browser_can_start_one(problems, reviewrank, free_port):
    assert problems(free_port)["Server"].startswith(f"Not running on port {free_port}. Run ")
    other = servers.free_port()
    assert f" serve --port {other}`" in problems(other)["Server"]
    reviewrank("setup")
    assert problems(free_port) == {}


def test_a_port_that_browsers_block(problems):
    assert "Browsers block port 6000" in problems(6000)["Server"]


def test_another_program_on_the_port(problems):
    with other_program(http_answer("hello")) as port:
        assert "Another program" in problems(port)["Server"]


def test_a_server_of_another_version(problems):
    with other_program(http_answer({"service": "reviewrank", "version": "99.0.0", "model": "m"})) as port:
        message = problems(port)["Server"]
    assert "the running server is 99.0.0" in message
    assert f" stop --port {port}`" in message


def test_an_extension_of_another_version(problems, reviewrank, home, free_port):
    reviewrank("setup")
    (home / "extension" / "manifest.json").write_text(json.dumps({"version": "0.0.1"}))
    assert "the extension is 0.0.1" in problems(free_port)["Extension"]


def test_a_damaged_extension(problems, reviewrank, home, free_port):
    reviewrank("setup")
    (home / "extension" / "manifest.json").unlink()
    assert "damaged" in problems(free_port)["Extension"]


def test_a_damaged_model(problems, damaged_model, start_server):
    found = problems(start_server().port)
    assert "cannot use its model" in found["Server"]
    assert "damaged" in found["Model"]
    assert " model rollback`" in found["Model"]


def test_a_bad_dictionary(problems, home, server):
    (home / "dictionaries").mkdir()
    (home / "dictionaries" / "kayak.toml").write_text("label = \n")
    message = problems(server.port)["Dictionaries"]
    assert "kayak.toml" in message
    assert "line 1" in message


def test_a_launcher_whose_python_has_gone(problems, reviewrank, home, server):
    reviewrank("setup")
    (home / "launcher" / "launch").write_text("#!/bin/sh\nexec /gone/python\n")
    assert "does not run" in problems(server.port)["Launcher"]


def test_a_launcher_that_no_browser_knows(problems, reviewrank, user_folder, server):
    reviewrank("setup")
    for path in list(user_folder.rglob("*.json")):
        path.unlink()
    assert "No browser knows" in problems(server.port)["Launcher"]
