"""scripts/bundle.js, in a copy of the checkout."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.support.node import ROOT, run_node

SITE = '{name: "Acme", hosts: ["www.acme.example"], layouts: [{card: ".acme-review", body: "p"}]}'
SITE_FILE = "extension/src/content/find/sites/acme.js"


@pytest.fixture
def checkout(tmp_path):
    for name in ("extension", "scripts", "package.json", "tsconfig.json"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, tmp_path / name)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    return tmp_path


def bundle(checkout, *options):
    return run_node("scripts/bundle.js", *options, cwd=checkout)


def generated(checkout):
    paths = [checkout / "extension" / "manifest.json", *(checkout / "extension" / "dist").iterdir()]
    return {path.name: path.read_bytes() for path in paths}


def test_a_build_in_another_folder_gives_the_committed_files(checkout):
    shutil.rmtree(checkout / "extension" / "dist")
    assert bundle(checkout).returncode == 0
    assert generated(checkout) == generated(ROOT)


@pytest.mark.parametrize(
    ("changed", "stale"),
    [
        ("src/background/server.js", "background.js"),
        ("src/pages/popup/popup.html", "popup.html"),
        ("dist/content.js", "content.js"),
        ("dist/left-over.js", "left-over.js"),
        ("manifest.json", "manifest.json"),
    ],
)
def test_the_check_names_a_stale_file_and_a_build_mends_it(checkout, changed, stale):
    with (checkout / "extension" / changed).open("a") as file:
        file.write("\n" if changed == "manifest.json" else "console.log(1);\n")
    before = generated(checkout)
    result = bundle(checkout, "--check")
    assert (result.returncode, generated(checkout)) == (1, before)
    assert f"{stale}. Run `npm run build`." in result.stderr
    assert [bundle(checkout).returncode, bundle(checkout, "--check").returncode] == [0, 0]


def test_a_site_file_alone_registers_a_shop(checkout):
    (checkout / SITE_FILE).write_text(f"export default {SITE};")
    subprocess.run([sys.executable, checkout / "scripts" / "update_manifest.py"], check=True)
    files = generated(checkout)
    assert b".acme-review" in files["content.js"]
    for entry in json.loads(files["manifest.json"])["content_scripts"]:
        assert "https://www.acme.example/*" in entry["matches"]


@pytest.mark.parametrize(
    ("path", "source"),
    [
        (SITE_FILE, "export default {"),
        (SITE_FILE, f"SITES.push({SITE});"),
        ("extension/content/sites/acme.js", f"SITES.push({SITE});"),
    ],
    ids=["syntax-error", "no-export", "former-folder"],
)
def test_a_faulty_site_file_is_named_and_nothing_is_written(checkout, path, source):
    (checkout / path).parent.mkdir(parents=True, exist_ok=True)
    (checkout / path).write_text(source)
    result = bundle(checkout)
    assert (result.returncode, generated(checkout)) == (1, generated(ROOT))
    assert "acme.js" in result.stderr
