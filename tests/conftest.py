"""What every test shares: a data folder of its own, real servers, seeded property tests and the browsers."""

import contextlib
import os
import sys

import pytest
from click.testing import CliRunner
from hypothesis import settings

from reviewrank.address import record_port
from reviewrank.cli import main
from reviewrank_model.storage import store
from tests.support import servers

pytest_plugins = ["tests.support.browser"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def session_home(tmp_path_factory):
    """Keeps fixtures that outlive a test out of the real data folder too."""
    folder = tmp_path_factory.mktemp("session-home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REVIEWRANK_HOME", str(folder))
        yield folder


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """This test's data folder, which starts empty."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("REVIEWRANK_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server with the shipped model, for all the tests that neither stop it nor change its files."""
    folder = tmp_path_factory.mktemp("server")
    with servers.running_server(folder / "home", folder / "server.log") as running:
        yield running


@pytest.fixture
def free_port():
    return servers.free_port()


@pytest.fixture
def start_server(home, tmp_path):
    """`start_server(port=None, options=())` starts a server on this test's data folder, until the test ends."""
    with contextlib.ExitStack() as stack:
        yield lambda port=None, options=(): stack.enter_context(
            servers.running_server(home, tmp_path / "server.log", port, options)
        )


@pytest.fixture
def reviewrank():
    """`reviewrank("rank", path)` runs a command in this process, and gives click's result."""
    return lambda *arguments: CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


@pytest.fixture
def user_folder(tmp_path_factory, monkeypatch, home, free_port):
    """An empty home folder and a port, so that `reviewrank setup` leaves the real browsers and server alone."""
    if sys.platform == "win32" and not os.environ.get("REVIEWRANK_TEST_REGISTRY"):
        pytest.skip("Setup would write to the real registry.")
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("USERPROFILE", str(folder))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    record_port(free_port)
    return folder


@pytest.fixture
def damaged_model(home):
    store.install("damaged", b"not a model")
