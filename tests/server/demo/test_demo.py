"""`reviewrank demo`, with scripts standing in for the browsers, and its page in a real one."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from reviewrank.extension_files import bundled_extension
from tests.support.living_shop import in_sight
from tests.support.servers import REVIEWRANK, SHOP, ask, wait_until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a real browser would open.")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """`programs(name, then)` puts on an empty PATH a script that notes its arguments in the file that is returned."""
    monkeypatch.setenv("PATH", str(tmp_path))
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(variable, raising=False)

    def add(name, then=""):
        notes = tmp_path / f"{name}.arguments"
        (tmp_path / name).write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" > "{notes}"\n{then}\n')
        (tmp_path / name).chmod(0o755)
        notes.touch()
        return notes

    return add


@contextlib.contextmanager
def demo(port, log):
    with log.open("wb") as output:
        process = subprocess.Popen([*REVIEWRANK, "demo", "--port", str(port)], stdout=output, stderr=output)
    try:
        wait_until(lambda: "Ctrl+C" in log.read_text() or process.poll() is not None)
        yield
    finally:
        process.terminate()
        assert process.wait(60) == 0, log.read_text()


@linux_only
def test_with_no_screen_it_prints_the_ranking_and_the_steps_and_keeps_serving(programs, free_port, tmp_path):
    log = tmp_path / "log"
    with demo(free_port, log):
        assert ask(free_port, "GET", "/v1/health")[0] == 200
    printed = log.read_text()
    assert printed.index("Six months in") < printed.index("Great, thanks!")
    assert f"http://127.0.0.1:{free_port}/demo" in printed
    assert str(bundled_extension()) in printed


@linux_only
def test_chromium_gets_the_extension_and_a_profile_that_is_thrown_away(programs, free_port, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":stand-in")
    notes = programs("chromium", "exec /bin/sleep 600")
    with demo(free_port, tmp_path / "log"):
        profile, *flags, url = wait_until(lambda: "/demo" in notes.read_text() and notes.read_text().splitlines())
        profile = Path(profile.removeprefix("--user-data-dir="))
        assert profile.is_dir()
    assert url == f"http://127.0.0.1:{free_port}/demo"
    assert f"--load-extension={bundled_extension()}" in flags
    assert ("--no-sandbox" in flags) == (os.geteuid() == 0)
    assert not profile.exists()


@linux_only
def test_a_chromium_that_fails_gives_way_to_the_steps(programs, free_port, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":stand-in")
    programs("chromium", "exit 3")
    with demo(free_port, log := tmp_path / "log"):
        wait_until(lambda: "Load unpacked" in log.read_text())
    assert "exit code 3" in log.read_text()


@linux_only
def test_without_chromium_the_default_browser_shows_the_page(programs, free_port, tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", "usual-browser")
    notes = programs("usual-browser")
    with demo(free_port, log := tmp_path / "log"):
        assert wait_until(notes.read_text) == f"http://127.0.0.1:{free_port}/demo\n"
    assert "Load unpacked" in log.read_text()


def test_the_page_is_ranked_as_the_terminal_shows_it(browser, server):
    page = browser.open(url=f"{server.url}/demo")
    shown = [name.removeprefix("review-") for name in in_sight(page, "article.review")]
    assert shown == server.post("/v1/rank", SHOP)[1]["order"]


def test_the_sample_shop_shows_every_flag_of_a_scored_review(server):
    reply = server.post("/v1/rank", SHOP)[1]
    assert {flag for review in reply["reviews"] for flag in review["flags"]} == {
        *("no-details", "duplicate", "stuffing"),
        *("safety", "free-product", "not-used-yet", "chatbot-wording"),
    }
