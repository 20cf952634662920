"""The zips for the stores, the icons and the interface's messages."""

import json
import re
import shutil
import struct
import subprocess
import sys
import tomllib
import zipfile

import pytest

from tests.support.browser import ROOT, launch_chromium, wait_for_state
from tests.support.offline_chromium import set_default_port

EXTENSION = ROOT / "extension"
MANIFEST = json.loads((EXTENSION / "manifest.json").read_bytes())
MESSAGES = json.loads((EXTENSION / "_locales" / "en" / "messages.json").read_bytes())


def build(out):
    command = [sys.executable, ROOT / "scripts" / "build_extension.py", "--out", out]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def zips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zips")
    assert build(folder).returncode == 0
    return {store: folder / f"reviewrank-{MANIFEST['version']}-{store}.zip" for store in ("chrome", "firefox")}


def test_mozillas_linter_finds_no_error_in_its_zip(zips, tmp_path):
    shutil.unpack_archive(zips["firefox"], tmp_path)
    linter = shutil.which("web-ext", path=ROOT / "node_modules" / ".bin")
    command = [linter, "lint", "--source-dir", tmp_path, "--output", "json", "--no-config-discovery"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert report["errors"] == []


def test_chromes_zip_loads_and_ranks_the_sample_shop(zips, playwright, server, tmp_path):
    shutil.unpack_archive(zips["chrome"], tmp_path / "extension")
    set_default_port(tmp_path / "extension", server.port)
    with launch_chromium(playwright, tmp_path / "profile", tmp_path / "extension") as context:
        if not context.service_workers:
            context.wait_for_event("serviceworker")
        page = context.new_page()
        page.goto(f"{server.url}/demo")
        wait_for_state(page, "ranked")
        assert page.get_by_role("button", name="Usefulness").count() > 5


def test_the_zips_hold_no_key_and_no_source(zips):
    for path in zips.values():
        with zipfile.ZipFile(path) as archive:
            assert "key" not in json.loads(archive.read("manifest.json"))
            assert [name for name in archive.namelist() if name.startswith("src/")] == []


def test_each_manifest_meets_its_stores_rules(zips):
    chrome, firefox = (json.loads(zipfile.Path(path, "manifest.json").read_bytes()) for path in zips.values())
    assert list(chrome["background"]) == ["service_worker"]  # Edge's store refuses `scripts`.
    declared = firefox["browser_specific_settings"]["gecko"]["data_collection_permissions"]
    assert declared == {"required": ["websiteContent"]}


def test_the_same_source_gives_the_same_zips(zips, tmp_path):
    build(tmp_path)
    assert all(path.read_bytes() == (tmp_path / path.name).read_bytes() for path in zips.values())


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = build(tmp_path / "file" / "zips")
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: Could not write {tmp_path / 'file' / 'zips'}")


def test_each_icon_has_the_size_that_the_manifest_says():
    for size, name in MANIFEST["icons"].items():
        assert struct.unpack(">II", (EXTENSION / name).read_bytes()[16:24]) == (int(size), int(size))


def test_every_message_is_used_and_every_one_asked_for_exists():
    paths = [path for path in (EXTENSION / "src").rglob("*") if path.suffix in (".js", ".html")]
    source = "".join(path.read_text("utf-8") for path in [*paths, EXTENSION / "manifest.json"])
    asked = set(re.findall(r'(?:\bt(?:WithCode)?\(|data-i18n=)"(\w+)"', source))
    asked |= {f"{key}_other" for key in re.findall(r'tPlural\("(\w+)"', source)}
    assert asked - set(MESSAGES) == set()
    # The code puts some keys together, from a stem and one of these endings.
    stems = {re.sub(r"(Help|Advice|Authors|_\w+)$", "", key) for key in set(MESSAGES) - asked}
    assert {stem for stem in stems if not re.search(rf'["`_]{stem}["`$_]', source)} == set()


def test_the_pages_hold_no_words_of_their_own():
    for path in EXTENSION.rglob("*.html"):
        assert re.sub(r"<[^>]*>", "", path.read_text("utf-8")).strip() == "", path


def test_every_shipped_dictionary_and_feature_has_a_message():
    def message(*words):
        return MESSAGES.get(re.sub("[ -]", "_", " ".join(words)), {}).get("message")

    paths = list((ROOT / "shared_model" / "reviewrank_model" / "dictionaries" / "shipped").glob("*.toml"))
    assert paths
    for path in paths:
        dictionary = tomllib.loads(path.read_text("utf-8"))
        assert message("dictionary", path.stem) == dictionary["label"]
        assert [message("feature", name) for name in dictionary["features"]] == list(dictionary["features"])
