"""ReviewRank as a user installs it: outside the checkout and with no extras. pip needs its package index for this."""

import json
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support.browser import ROOT
from tests.support.servers import REVIEW, running_server

SOURCES = ["extension", "server", "shared_model", ".gitignore", "LICENSE", "README.md", "pyproject.toml"]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The folders named here are those of Linux.")


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, environment, tmp_path_factory):
    """The `reviewrank` program, from a copy of the sources that is gone by the time it runs."""
    copy = tmp_path_factory.mktemp("sources")
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
    if request.param == "wheel":
        run(sys.executable, "-m", "build", cwd=copy)  # By way of the source distribution, which is so checked too.
        [requirement] = copy.glob("dist/*.whl")
    else:
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
        for step in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Sources"]):
            run(*git, *step, cwd=copy)
        requirement = f"git+{copy.as_uri()}"
    pip = [sys.executable, "-m", "pip", "--python", environment]
    run(*pip, "install", "--no-compile", requirement, cwd=environment)
    shutil.rmtree(copy)
    yield environment / "bin" / "reviewrank"
    run(*pip, "uninstall", "--yes", "reviewrank", cwd=environment)


def test_it_serves(installed, home, tmp_path):
    with running_server(home, tmp_path / "log", command=[installed]) as server:
        assert server.rank(REVIEW)["reviews"][0]["features"]


def test_it_ranks_a_file(installed, tmp_path):
    (tmp_path / "reviews.csv").write_text(f"rating,text\n5,Nice\n4,{REVIEW['text']}\n")
    assert json.loads(run(installed, "rank", "reviews.csv", "--json", cwd=tmp_path))["order"] == ["2", "1"]


def test_it_finds_its_extension(installed, user_folder, home):
    run(installed, "setup", cwd=user_folder)
    assert (home / "extension" / "manifest.json").read_bytes() == (ROOT / "extension" / "manifest.json").read_bytes()


def test_a_command_that_needs_an_extra_names_it(installed, tmp_path):
    (tmp_path / "reviews.csv").write_text(f"text\n{REVIEW['text']}\n")
    result = subprocess.run([installed, "evaluate", "reviews.csv"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert '".[train]"' in result.stderr
