"""Every page in tests/pages gives the result in the .json beside it. A new case needs no new code."""

import re
from pathlib import Path

import pytest

from tests.support.finder_page import ALTERATIONS, bodies, finder_page, read_expected
from tests.support.node import run_node
from tests.support.offline_chromium import EXTENSION

PAGES = Path(__file__).parent / "pages"
EXPECTED = {path.relative_to(PAGES).with_suffix("").as_posix(): read_expected(path) for path in PAGES.glob("*/*.json")}
NEEDS = {"needs_site_file", "needs_class_names"}
NEEDS_LAYOUT = {"layers/open-dialog"}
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


@pytest.fixture(scope="module")
def tab(playwright):
    with finder_page(playwright) as tab:
        yield tab


@cases()
def test_a_page_gives_its_expected_result(tab, case):
    expected = EXPECTED[case]
    tab.open(html_of(case), expected["url"])
    found = tab.find()
    checked = expected.keys() - {"url", *NEEDS}
    assert {key: found[key] for key in checked} == {key: expected[key] for key in checked}

    if expected["reviews"] and case not in NEEDS_LAYOUT:
        assert tab.find(fetched=True) == found, "as a fetched page"

    if expected["reviews"]:
        tab.page.evaluate(REVERSE_AND_BADGE)
        assert sorted(tab.find()["reviews"], key=str) == sorted(found["reviews"], key=str), "after reordering"


@cases(lambda expected: expected["layer"] != "schema" and not NEEDS & expected.keys())
def test_structure_alone_finds_the_same_bodies(tab, case):
    expected = EXPECTED[case]
    tab.open(html_of(case), expected["url"], *ALTERATIONS)
    assert bodies(tab.find()) == bodies(expected)


def test_each_site_file_has_a_page(tab):
    tab.open("", "https://shop.example/")
    names = tab.page.evaluate("finder.SITES.map((site) => site.name)")
    assert len(names) == len(list(EXTENSION.glob("src/content/find/sites/*.js")))
    assert set(names) == {expected["site"] for expected in EXPECTED.values()} - {None}


def test_the_bundles_and_the_manifest_follow_from_the_site_files(tab):
    check = run_node("scripts/bundle.js", "--check")
    assert check.returncode == 0, check.stderr
    manifest = read_expected(EXTENSION / "manifest.json")
    tab.open("", "https://shop.example/")
    hosts = tab.page.evaluate("finder.SITES.flatMap((site) => site.hosts ?? [])")
    assert manifest["content_scripts"][0]["matches"][1:] == [f"https://{host}/*" for host in hosts]


def test_each_page_has_an_expected_result():
    assert {path.with_suffix(".json") for path in PAGES.glob("*/*.html")} == set(PAGES.glob("*/*.json"))


def test_no_site_file_counts_children(tab):
    """A badge is a child too, so such a selector would stop matching once the page is ranked."""
    tab.open("", "https://shop.example/")
    layouts = tab.page.evaluate("finder.SITES.flatMap((site) => site.layouts)")
    assert [layout for layout in layouts if re.search(r"-child\b| \+ ", str(layout))] == []


def test_a_shop_is_not_looked_at_where_it_has_no_reviews(tab):
    tab.open(html_of("amazon/product-new"), "https://www.amazon.com/s?k=kettle")
    assert tab.find()["reviews"] == []


def test_a_shop_whose_file_has_gone_stale_is_read_by_the_next_layer(tab):
    tab.open(html_of("amazon/product-new").replace("data-hook", "data-renamed"), EXPECTED["amazon/product-new"]["url"])
    finding = tab.find()
    assert (finding["layer"], finding["reviews"]) == ("structure", EXPECTED["amazon/product-new"]["reviews"])


def test_a_shops_page_with_none_of_its_signs_of_reviews_is_not_searched(tab):
    html = html_of("amazon/product-new").replace("data-hook", "data-renamed").replace("TopReviewsList", "")
    for url, layer in [(EXPECTED["amazon/product-new"]["url"], None), ("https://shop.example/kettle", "structure")]:
        tab.open(html, url)
        assert tab.find()["layer"] == layer


@pytest.mark.parametrize(
    ("markup", "rating"),
    [
        ("4,5 von 5 Sternen", 4.5),
        ("7/10", 3.5),
        ("80%", 4),
        ("★★★☆☆", 3),
        ("Rated <b>4</b> out of <b>5</b>", 4),
        ('<i class="a-star-4-5"></i>', 4.5),
        ('<img src="/img/rating_30.png">', 3),
        ('<i style="--rating: 2"></i>', 2),
        ('<meter value="4" max="5"></meter>', 4),
        ('<i class="on"></i><i class="on"></i><i class="half"></i><i></i><i></i>', 2.5),
        ("3 of 5 people found this helpful", None),
        ('<i class="col-start-2"></i>', None),
    ],
)
def test_a_rating_is_read_as_the_shop_writes_it(tab, markup, rating):
    tab.open(f"<p>{markup}</p>", "https://shop.example/")
    assert tab.page.evaluate("finder.ratings.read(document.querySelector('p'))") == rating


@pytest.mark.parametrize("closed", ["display: none", "visibility: hidden"])
def test_a_closed_sheet_gives_the_page_its_reviews_back(tab, closed):
    tab.open(
        html_of("etsy/sheet").replace("position: fixed", f"{closed}; position: fixed"), EXPECTED["etsy/sheet"]["url"]
    )
    assert len(bodies(tab.find())) == tab.page.locator(".review-card").count()
