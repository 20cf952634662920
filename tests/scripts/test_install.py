"""scripts/install, from a clone to a ranked page, on any system. pip needs its package index for this."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from reviewrank.client import is_free, stop_server
from tests.support.browser import ROOT, Browser
from tests.support.living_shop import URL, page_of, reviews
from tests.support.offline_chromium import launch_chromium, set_default_port

SOURCES = ["extension", "scripts", "server", "shared_model", ".gitignore", "LICENSE", "README.md", "pyproject.toml"]
PROFILES = {"linux": ".config/chromium", "darwin": "Library/Application Support/Chromium", "win32": "profile"}
PROGRAM = Path(".reviewrank", "Scripts/reviewrank.exe" if os.name == "nt" else "bin/reviewrank")


def install(*arguments, checkout=ROOT):
    command = [sys.executable, checkout / "scripts" / "install", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def output_of(result):
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def pip_settings(monkeypatch):
    """pip keeps its index and its cache when the home folder changes. This must come before `user_folder`."""
    listing = subprocess.check_output([sys.executable, "-m", "pip", "config", "list"], text=True)
    for name, _, value in (line.partition("=") for line in listing.splitlines() if line.startswith("global.")):
        variable = f"PIP_{name.removeprefix('global.').upper().replace('-', '_')}"
        monkeypatch.setenv(variable, os.environ.get(variable, value.strip("'")))
    cache = subprocess.run([sys.executable, "-m", "pip", "cache", "dir"], capture_output=True, text=True, check=False)
    monkeypatch.setenv("PIP_CACHE_DIR", cache.stdout.strip() or "off")
    monkeypatch.setenv("PIP_COMPILE", "false")  # Most of the time would go on modules that are never imported.
    monkeypatch.delenv("PYTHONPATH", raising=False)


def test_one_command_installs_and_upgrades_and_one_removes(
    playwright, pip_settings, user_folder, home, free_port, tmp_path
):
    clone = tmp_path / "my clone"
    clone.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, clone / name)
    printed = output_of(install(checkout=clone))
    shutil.rmtree(clone)
    assert str(home.resolve() / "extension") in printed
    assert f"`~/{PROGRAM.as_posix()} doctor`".lower() in printed.lower()
    if os.name != "nt":
        assert (user_folder / ".local/bin/reviewrank").samefile(user_folder / PROGRAM)

    # The first-run page starts a server before any option can be set, and the usual port is not this test's to take.
    set_default_port(home / "extension", free_port)
    try:
        with launch_chromium(playwright, user_folder / PROFILES[sys.platform], home / "extension") as context:
            page = Browser(context).open(page_of(reviews(5)), URL)
            assert page.locator("[data-reviewrank-score]").count() == 5
        doctor = subprocess.run([user_folder / PROGRAM, "doctor"], capture_output=True, text=True, check=False)
        assert f"is running on port {free_port}" in output_of(doctor)

        assert "reload it" in output_of(install())
        assert is_free(free_port)
    finally:
        stop_server(free_port)

    output_of(install("--remove"))
    assert not (user_folder / ".reviewrank").exists()
    assert not (user_folder / ".local/bin/reviewrank").is_symlink()
    assert [path.name for path in home.iterdir()] == ["dictionaries"]


@pytest.mark.parametrize("arguments", [[], ["--remove"]], ids=str)
def test_a_folder_of_the_users_own_is_left_alone(user_folder, arguments):
    notes = user_folder / ".reviewrank" / "notes.txt"
    notes.parent.mkdir()
    notes.touch()
    assert "Move it" in install(*arguments).stderr
    assert notes.exists()
