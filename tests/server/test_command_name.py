"""A command in a message can be typed as it stands."""

import os
import subprocess
import sysconfig
from importlib.metadata import version

import pytest

from reviewrank.command_name import with_real_command

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The commands are run by a POSIX shell.")


def program_in(folder, printing):
    folder.mkdir(parents=True)
    (folder / "reviewrank").write_text(f"#!/bin/sh\necho {printing} $1\n")
    (folder / "reviewrank").chmod(0o755)
    return folder


def typed(message):
    return subprocess.check_output(with_real_command(message).split("`")[1], shell=True, text=True)


@pytest.mark.parametrize("place", ["env/bin", "Jo's $HOME é/bin"])
@pytest.mark.parametrize("on_path", ["nothing", "another"])
def test_a_command_that_is_not_on_path_is_named_by_its_path(user_folder, monkeypatch, place, on_path):
    own = program_in(user_folder / place, "own")
    program_in(user_folder / "another", "another")
    monkeypatch.setattr(sysconfig, "get_path", lambda _: str(own))
    monkeypatch.setenv("PATH", str(user_folder / on_path))
    assert typed("Run `reviewrank doctor`.") == "own doctor\n"


def test_a_link_on_path_keeps_the_bare_name(user_folder, monkeypatch):
    own = program_in(user_folder / "env", "own")
    (user_folder / "reviewrank").symlink_to(own / "reviewrank")
    monkeypatch.setattr(sysconfig, "get_path", lambda _: str(own))
    monkeypatch.setenv("PATH", str(user_folder))
    assert with_real_command("Run `reviewrank doctor`.") == "Run `reviewrank doctor`."


def test_without_a_program_python_runs_the_package(tmp_path, monkeypatch):
    monkeypatch.setattr(sysconfig, "get_path", lambda _: str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert version("reviewrank") in typed("Run `reviewrank --version`.")
