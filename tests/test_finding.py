"""Every page in tests/pages gives the result in the .json beside it. A new case needs no new code."""

from pathlib import Path

import pytest
from finder_page import finder_page, read_expected
from offline_chromium import EXTENSION
from update_manifest import updated_manifest

PAGES = Path(__file__).parent / "pages"
EXPECTED = {path.relative_to(PAGES).with_suffix("").as_posix(): read_expected(path) for path in PAGES.glob("*/*.json")}
REVERSE_AND_BADGE = """() => {
  for (const {container, reviews} of finder.findReviews().lists) {
    const mark = container.insertBefore(document.createElement('reviewrank-bar'), reviews[0].element);
    for (const {element, companions = [], textElements} of reviews) {
      mark.after(element, ...companions);
      (element.contains(textElements[0]) && textElements[0] !== element ? textElements[0].parentNode : element)
        .prepend(document.createElement('reviewrank-badge'));
    }
  }
}"""


def cases(wanted=lambda expected: True):
    return pytest.mark.parametrize("case", sorted(case for case, expected in EXPECTED.items() if wanted(expected)))


def html_of(case):
    return (PAGES / f"{case}.html").read_text("utf-8")


def bodies(finding):
    return [review["text"] for review in finding["reviews"] if review["text"]]


@pytest.fixture(scope="module")
def tab(playwright):
    with finder_page(playwright) as tab:
        yield tab


@cases()
def test_a_page_gives_its_expected_result(tab, case):
    expected = EXPECTED[case]
    tab.open(html_of(case), expected["url"])
    found = {"url": expected["url"], **tab.find()}
    assert {key: found[key] for key in expected} == expected

    if expected["reviews"]:
        tab.page.evaluate(REVERSE_AND_BADGE)
        assert sorted(tab.find()["reviews"], key=str) == sorted(found["reviews"], key=str), "after reordering"


@cases(lambda expected: expected["layer"] != "schema" and expected.get("needs_site_file") is None)
def test_structure_alone_finds_the_same_bodies(tab, case):
    expected = EXPECTED[case]
    tab.open(html_of(case), expected["url"], "no-site-files", "no-schema", "hashed-classes")
    assert bodies(tab.find()) == bodies(expected)


def test_each_site_file_has_a_page(tab):
    tab.open("", "https://shop.example/")
    names = tab.page.evaluate("finder.SITES.map((site) => site.name)")
    assert len(names) == len(list(EXTENSION.glob("content/sites/*.js")))
    assert set(names) == {expected["site"] for expected in EXPECTED.values()} - {None}


def test_the_manifest_follows_from_the_site_files(tab):
    manifest = read_expected(EXTENSION / "manifest.json")
    assert manifest == updated_manifest(EXTENSION), "Run scripts/update_manifest.py."
    tab.open("", "https://shop.example/")
    hosts = tab.page.evaluate("finder.SITES.flatMap((site) => site.hosts ?? [])")
    assert manifest["content_scripts"][0]["matches"][1:] == [f"https://{host}/*" for host in hosts]


def test_each_page_has_an_expected_result():
    assert {path.with_suffix(".json") for path in PAGES.glob("*/*.html")} == set(PAGES.glob("*/*.json"))
