"""What every test shares: a data folder of its own, real servers, seeded property tests and the browsers."""

import contextlib

import pytest
from hypothesis import settings

import servers

pytest_plugins = ["browser"]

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
