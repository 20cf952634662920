"""Which of a page's controls lead to further reviews, and what the page says of all its ratings."""

import json

import pytest

from tests.support.finder_page import finder_page
from tests.support.living_shop import PRODUCT
from tests.support.paged_shop import reviews, shop_page

URL = "https://shop.example/phone"
CONTROLS = """() => Object.fromEntries(Object.entries(finder.findControls())
  .filter(([, control]) => control?.element).map(([kind, {element}]) => [kind, element.id]))"""
COUNTS = [(5, 1200), (4, 500), (3, 100), (2, 50), (1, 150)]


@pytest.fixture(scope="module")
def tab(playwright):
    with finder_page(playwright) as tab:
        yield tab


@pytest.mark.parametrize(
    ("markup", "kind"),
    [
        ("<button id=it>Show 10 more reviews</button>", "more"),
        ("<p>Showing 4 of 52 reviews.</p><div><div id=it class=btn>Load more (48)</div></div>", "more"),
        ("<a id=it href=#>Weitere Bewertungen anzeigen</a>", "more"),
        ("<button id=it>Voir plus d’avis</button>", "more"),
        ("<button id=it>レビューをもっと見る</button>", "more"),
        ("<button id=it class=load-more>Onyesha zaidi</button>", "more"),
        ("<button>Write a review</button><button id=it>Ver más opiniones</button>", "more"),
        ("<a id=it href=/phone/reviews>See all 52 reviews</a>", "all"),
        ("<a id=it href=?page=2 rel=next>Inayofuata</a>", "next"),
        ("<button disabled>Previous</button><button id=it aria-label='Go to next page'></button>", "next"),
        ("<div><b>1</b> <a id=it href=?page=2>2</a> <a href=?page=9>9</a></div>", "next"),
        ("<div>1 <a id=it href=?page=2>2</a></div>", "next"),
        ("<ul class=pagination><li><a id=it href=?page=2>›</a><li><a href=?page=9>»</a></ul>", "next"),
        ("<a id=it href=?page=1>Previous</a><span class=disabled><a href=#>Next</a></span>", "previous"),
        ("<button>Learn more</button><button>More like this</button><a href=/case>Next product</a>", None),
        ("<button>Read more</button><button>Show all</button><button>Get more for less</button>", None),
        ("<button hidden>Show more</button><button aria-disabled=true>Load more</button>", None),
        ("<button class=slick-next>Next</button>", None),
        ("<h3>You may also like</h3><button>Show more</button>", None),
        ("<div><a href=/case><img alt=Case></a></div><a href=?page=2>Next</a>", None),
        ("<p>We deliver to every part of the country within days.</p><button>Show more</button>", None),
        ("<div class=faq-list><button>Load more</button></div>", None),
        ("<a href=https://elsewhere.example/phone?page=2>Next</a>", None),
    ],
)
def test_the_control_after_a_list(tab, markup, kind):
    tab.open(shop_page(reviews(4), markup), URL)
    assert tab.page.evaluate(CONTROLS) == ({kind: "it"} if kind else {})


def test_controls_above_a_list_or_inside_a_review_are_not_for_more_reviews(tab):
    html = shop_page(reviews(4), before="<button>Show more</button>")
    tab.open(html.replace("Helpful", "Show more"), URL)
    assert tab.page.evaluate(CONTROLS) == {}


def rows(form, counts=COUNTS):
    lines = (form.format(stars=stars, count=count, share=count / 20, glyphs="★" * stars) for stars, count in counts)
    return f"<div>{''.join(lines)}</div>"


def declared(*things):
    blocks = [
        {"@type": kind, "name": name, "aggregateRating": {"ratingValue": value, "ratingCount": "2,000"}}
        for kind, name, value in things
    ]
    return f'<script type="application/ld+json">{json.dumps(blocks)}</script>'


@pytest.mark.parametrize(
    ("markup", "average", "low_share"),
    [
        (rows("<div>{stars} stars <b>{count:,}</b></div>"), 4.275, 0.1),
        (rows("<p>{stars} Sterne ({count})</p>", COUNTS[::-1]), 4.275, 0.1),
        (rows("<div><span>{glyphs}</span> {share} %</div>"), 4.275, 0.1),
        (rows("<div>{stars}<div><i style='width: {share}%'></i></div></div>"), 4.275, 0.1),
        (rows("<a aria-label='{share} percent have {stars} stars'><meter value={share}></meter></a>"), 4.275, 0.1),
        (declared(("Product", PRODUCT, 4.3)) + rows("<p>Good <i style='width: {share}%'></i> {count}</p>"), 4.3, 0.1),
        (declared(("Product", PRODUCT, 3.1)) + rows("<p>Fit <i style='width: {share}%'></i></p>"), 3.1, None),
        (declared(("Organization", "Shop", 4.9), ("Product", "Case", 2.2), ("Product", PRODUCT, "4,3")), 4.3, None),
        ("<p>4.3 out of 5</p>", 4.3, None),
        (declared(("Organization", "Shop", 4.9)), None, None),
        (declared(("Product", "Case", 2.2), ("Product", "Charger", 4.8)), None, None),
        ("<p>Comfort <b>4.3 out of 5</b><p>Value <b>3.1 out of 5</b>", None, None),
        (rows("<div>{stars} for ${count}</div>"), None, None),
    ],
)
def test_the_overall_rating(tab, markup, average, low_share):
    tab.open(shop_page(reviews(4), before=markup), URL)
    overall = tab.page.evaluate("finder.findOverall()") or {}
    assert (overall.get("average"), overall.get("lowShare")) == pytest.approx((average, low_share))
