"""A user's own dictionary files."""

import json

import pytest

from reviewrank_model.dictionaries import load_library
from reviewrank_model.errors import RequestError
from reviewrank_model.schema import Product
from reviewrank_model.text.words import words_of

PARTS = ["hull", "seat", "rudder", "hatch", "deck", "skeg", "cockpit", "footrest"]
FEATURES = "".join(f'[features.{part}]\nweight = {8 - n}\nterms = "{part}"\n' for n, part in enumerate(PARTS))
KAYAK = f'label = "Kayaks"\nproducts = "kayak"\n{FEATURES}'


@pytest.fixture
def library_with(tmp_path):
    def load(content, name="kayak.toml", weights=None):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load_library(tmp_path, weights or {})

    return load


def chosen(library, title, *reviews):
    return library.choose(Product(title), list(map(words_of, reviews))).name


def weights_of(dictionary):
    return {feature.name: feature.weight for feature in dictionary.features}


def test_it_beats_the_shipped_one_that_lists_the_same_product(library_with):
    library, reviews = library_with(KAYAK), ["The kayak is great for fishing and camping."] * 10
    assert chosen(load_library(None, {}), "Coleman touring kayak", *reviews) == "sports"
    assert chosen(library, "Coleman touring kayak", *reviews) == "kayak"
    assert chosen(library, None, "This kayak tracks well.", "A stable kayak.") == "kayak"
    assert chosen(library, "Kayak shoes") == "shoes"
    assert ("kayak", "Kayaks") in library.listing()


def test_a_file_with_only_features_is_for_what_it_is_named(library_with):
    assert chosen(library_with(FEATURES, "Sea-Kayak.TOML"), "Acme sea kayak") == "sea-kayak"


def test_a_shipped_name_is_replaced_and_still_chosen(library_with):
    library = library_with(FEATURES, "phone.toml")
    assert list(weights_of(library.get("phone"))) == PARTS
    assert (chosen(library, "Galaxy S9"), chosen(library, "Phone case")) == ("phone", "accessory")


def test_learned_weights_leave_it_alone(library_with):
    library = library_with(KAYAK, weights={"kayak": {part: n for n, part in enumerate(PARTS, 1)}})
    assert weights_of(library.get("kayak"))["hull"] == 8


def test_only_the_order_of_weights_counts(library_with):
    loose = KAYAK.replace("weight = 8", "weight = 100").replace("weight = 1\n", 'weight = "0.5"\n')
    assert weights_of(library_with(loose).get("kayak")) == weights_of(library_with(KAYAK).get("kayak"))


@pytest.mark.parametrize(
    "terms", ['"Hull, keel|chine line."', '["hull", "keel|chine-line"]', "'''\nhull;\nkeel line\nchine line,\n'''"]
)
def test_terms_may_be_written_in_several_ways_and_saved_on_windows(library_with, terms):
    content = KAYAK.replace('"hull"', terms).replace("\n", "\r\n").encode("utf-8-sig")
    found = library_with(content).get("kayak").find(words_of("Both hulls, the chine line and the keel-line; a keel"))
    assert [match.label for match in found] == [0, 0, 0]


def test_word_lists_are_included_and_ignored_phrases_hide_terms(library_with):
    content = 'ignore = "car seat"\n' + KAYAK.replace('terms = "hull"', 'include = "price"')
    found = library_with(content).get("kayak").find(words_of("Overpriced, and no better than a car seat"))
    assert [match.label for match in found] == [0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Kayaks"', "Kayaks", "line 1"),
        ("[features.seat]", "[features.hull]", "line 6"),
        ("products", "product", "unknown field `product`"),
        ('terms = "seat"', 'term = "seat"', "features.seat: Object contains unknown field `term`"),
        ("weight = 7\n", "", "features.seat: Object missing required field `weight`"),
        ("weight = 7", 'weight = "high"', "features.seat.weight: Expected `float`"),
        ("weight = 7", "weight = 8", "features.seat.weight: features.hull has 8 too"),
        ("weight = 7", "weight = nan", "features.seat.weight: nan is not above 0"),
        ('"seat"', '""', "features.seat.terms: list the words"),
        ('"seat"', '"seat, Hull"', 'features.seat.terms: "hull" is also in features.hull.terms'),
        ('"seat"', '"c++"', 'features.seat.terms: "c++" holds "+"'),
        ('"seat"', '"360"', "would match every number"),
        ('"seat"', '"seat | chair"', 'features.seat.terms: "seat | chair" has a "|"'),
        ('"seat"', '"a b c d e f g h i"', "put commas between the terms"),
        ('"seat"', f'"{"a|b|c|d|e " * 40}"', "features.seat.terms: the dictionary has over 20,000 phrases"),
        ('terms = "seat"', 'include = "cost"', 'features.seat.include: there is no word list "cost"'),
        ("[features.seat]", '[features."\\u001b"]', "printable"),
        ('[features.seat]\nweight = 7\nterms = "seat"\n', "", "features: there are 7"),
        ('"Kayaks"', "[" * 5000, "kayak.toml"),
        ('"Kayaks"', f'"{"x" * 1_000_000}"', "over 1,000,000 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_left_out_with_its_line_or_key(library_with, old, new, message):
    library = library_with(KAYAK.replace(old, new))
    assert "kayak.toml" in library.problems["kayak"] and message in library.problems["kayak"]
    assert chosen(library, "Touring kayak") == "sports"
    with pytest.raises(RequestError, match=r"kayak\.toml"):
        library.get("kayak")


def test_another_encoding_is_named(library_with):
    assert "line 1 is not UTF-8" in library_with(KAYAK.replace("Kayaks", "Canoës").encode("cp1252")).problems["kayak"]


def test_a_bad_replacement_leaves_the_shipped_one_working(library_with):
    assert chosen(library_with("oops", "phone.toml"), "Acme phone") == "phone"


def test_an_editors_hidden_files_are_passed_over(library_with):
    assert library_with(b"\0\xff", "._kayak.toml").problems == {}


def test_the_command_line_uses_it(home, tmp_path, reviewrank):
    (home / "dictionaries").mkdir()
    (home / "dictionaries" / "kayak.toml").write_text(KAYAK)
    reviews = tmp_path / "reviews.jsonl"
    reviews.write_text(json.dumps({"text": "The seat is good but the hatches leak."}))
    reply = json.loads(reviewrank("rank", reviews, "--product", "Touring kayak", "--json").stdout)
    assert reply["dictionary"] == "kayak"
    assert [feature["name"] for feature in reply["reviews"][0]["features"]] == ["seat", "hatch"]
