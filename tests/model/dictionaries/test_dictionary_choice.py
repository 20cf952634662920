"""Which dictionary a page gets. The reviews are model-written."""

import random

import pytest

from reviewrank_model.dictionaries import load_library
from reviewrank_model.dictionaries.review_hints import sample_reviews
from reviewrank_model.schema import Product, Review
from reviewrank_model.text.words import words_of

LIBRARY = load_library(None, {})
OF_A_NOVEL = ["The author lost me by chapter three.", "A fine novel with a tight plot.", "This book kept me up."] * 2
OF_A_CASE = ["This case fits my phone well.", "I dropped my iPhone and the case saved it.", "Slim, the phone is safe."]
OF_A_CAFE = ["This place is cozy and the baristas are kind.", "Good latte, easy parking.", "We came here for brunch."]


def choose(title=None, crumbs=None, reviews=()):
    return LIBRARY.choose(Product(title, crumbs), list(map(words_of, reviews))).name


TITLES = {
    "Acme Z5 phone": "phone",
    "Acme Z5 phone case": "accessory",
    "Slim Case for iPhone 15 Pro": "accessory",
    "Cover compatible with Galaxy Tab, tablet stand": "accessory",
    "Acme 15 Laptop with Backpack": "laptop",
    "Laptop Backpack, 30 L": "bag",
    "Acme - Z5 Smartphone - Fast Charger in the Box": "phone",
    "Mirrorless Camera + Tripod": "camera",
    "Acme 10 Tablet (64 GB)": "tablet",
    "Wireless Earbuds with Charging Case": "headphones",
    "55 inch OLED TV": "tv",
    "Oak TV Stand": "furniture",
    "Oak Coffee Table": "furniture",
    "12-Cup Coffee Maker": "appliance",
    "Dark Roast Coffee, 1 kg": "food",
    "Stoneware Coffee Mug": "kitchenware",
    "Cordless Drill": "tool",
    "Men's Dress Shoes": "shoes",
    "Women's Shirt Dress": "clothing",
    "Night Cream": "beauty",
    "Vanilla Ice Cream": "food",
    "Folding Stroller": "baby",
    "1000 Piece Jigsaw Puzzle": "toy",
    "Orthopedic Dog Bed": "pet",
    "Dental Sticks for Dogs": "pet",
    "The Quiet Year: A Novel": "book",
    "The Quiet Year [Blu-ray]": "film",
    "Star Racer - Nintendo Switch": "game",
    "Acoustic Guitar Strings": "instrument",
    "Luigi's Pizzeria": "restaurant",
    "Acme Courier Service": "service",
    "Acme XJ-9": "general",
    "Gizmo for iPhone": "general",
}


@pytest.mark.parametrize(("title", "expected"), TITLES.items())
def test_the_title_names_the_product(title, expected):
    assert choose(title) == expected


@pytest.mark.parametrize(
    ("title", "crumbs", "expected"),
    [
        ("Acme Z5", ["Electronics", "Phones"], "phone"),
        ("Acme Z5", ["Cell Phones", "Accessories", "Cases"], "accessory"),
        ("Acme Z5 phone case", ["Electronics", "Phones"], "accessory"),
        ("The Camera", ["Books", "Photography", "Cameras"], "book"),
    ],
)
def test_breadcrumbs_help(title, crumbs, expected):
    assert choose(title, crumbs) == expected


@pytest.mark.parametrize(
    ("reviews", "expected"),
    [
        (OF_A_NOVEL, "book"),
        (OF_A_CASE, "accessory"),
        (OF_A_CAFE, "restaurant"),
        (["This phone has poor reception.", "I keep it in a case, and the SIM was easy to fit."], "phone"),
        (["Great, thanks!", "Would buy again."], "general"),
        ([""], "general"),
        ([], "general"),
    ],
)
def test_without_a_product_the_reviews_decide(reviews, expected):
    assert LIBRARY.choose(None, list(map(words_of, reviews))).name == expected


def test_a_book_or_a_cafe_may_be_called_anything():
    assert choose("The Camera", reviews=OF_A_NOVEL) == "book"
    assert choose("Northside Coffee", reviews=OF_A_CAFE * 2) == "restaurant"


def test_a_passing_remark_does_not_overrule_the_title():
    assert choose("Acme 10 Tablet", reviews=["Good for a book or a novel.", "Bright and quick.", "Fine."]) == "tablet"


def test_the_order_of_a_large_page_does_not_matter():
    reviews = [Review(f"{kind}{n}", f"This {kind} is number {n}.") for n in range(300) for kind in ("camera", "laptop")]
    samples = [sample_reviews(random.Random(seed).sample(reviews, len(reviews))) for seed in range(3)]
    assert len(samples[0]) < len(reviews)
    assert samples[0] == samples[1] == samples[2]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Kopfhörer, kabellos, mit Mikrofon", "headphones"),
        ("Kyocera Laserdrucker, 45 Seiten pro Minute, mit Mobile Print und Garantie", "printer"),
        ("Aspiradora vertical 25000Pa", "appliance"),
        ("Chaussures de course homme", "shoes"),
        ("Мужская куртка зимняя", "clothing"),
        ("ワイヤレスイヤホン 防水", "headphones"),
        ("轻薄笔记本电脑16英寸", "laptop"),
    ],
)
def test_a_title_in_another_language(title, expected):
    assert choose(title) == expected
