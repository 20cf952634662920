"""Learning weights and drafting dictionaries, from generated reviews whose features are known."""

import json
import random

import pytest

from reviewrank_model.dictionaries import load_library
from reviewrank_model.dictionaries.definition import ProductHints
from reviewrank_model.dictionaries.file_format import parse_dictionary, read_dictionary
from reviewrank_model.dictionaries.library import shipped_text
from reviewrank_model.dictionaries.renaming import renamed_copy
from reviewrank_model.reading.record import Record
from reviewrank_model.schema import Product
from reviewrank_model.text.words import words_of
from reviewrank_model.training.fitting.feature_weights import by_kind, learn_weights

# Each feature's names, the words that go with it, and the share of reviews that discuss it.
LOOM = [
    (["shuttle", "shuttle", "bobbin"], "glides snags weft winding spool", 0.8),
    (["heddle"], "threading eyelets slots dent warp", 0.6),
    (["treadle", "treadle", "footbar"], "pedalling knees stomp tieup lamms", 0.5),
    (["beater"], "swings packs overhead underslung reed", 0.4),
    (["ratchet"], "pawl tension teeth clicks advancing", 0.35),
    (["cloth beam"], "sectional rakes yardage apron rods", 0.3),
    (["castle"], "harness shafts lifting cords levers", 0.25),
    (["bench"], "sitting sliding posture stool hours", 0.2),
    (["price"], "savings wallet invoice spending bill", 0.15),
]


def loom_reviews(count, called=("loom",)):
    chance = random.Random(0)
    for number in range(count):
        sentences = [f"I got this {called[number % len(called)]} {number} days ago."]
        for names, company, share in LOOM:
            if chance.random() < share:
                verdict, (one, two) = chance.choice(["good", "bad", "fine"]), chance.sample(company.split(), 2)
                sentences.append(f"The {chance.choice(names)} is {verdict} when it {one} and then {two} again.")
        yield {"text": " ".join(sentences), "product_title": f"Table loom {number % 5}"}


def write_reviews(path, reviews):
    path.write_text("".join(json.dumps(review) + "\n" for review in reviews))
    return path


@pytest.fixture(scope="module")
def looms(tmp_path_factory):
    return write_reviews(tmp_path_factory.mktemp("looms") / "looms.jsonl", loom_reviews(600))


def phone_reviews(products, each, text):
    return [Record(text, product_id=f"{text}{p}", product_title="Acme phone") for p in range(products)] * each


def test_weights_follow_how_often_features_are_discussed():
    sample = phone_reviews(4, 60, "Weak reception.") + phone_reviews(2, 50, "Tinny sound, sound, sound, sound.")
    weights = learn_weights(by_kind(sample))
    assert list(weights) == ["phone"]
    assert (weights["phone"]["signal"], weights["phone"]["sound"]) == (10, 9)
    reweighted = load_library(None, json.loads(json.dumps(weights))).get("phone")
    assert {feature.name: feature.weight for feature in reweighted.features} == weights["phone"]


def test_one_best_seller_does_not_speak_for_its_kind():
    best_seller = phone_reviews(1, 2000, "Tinny sound.")
    assert learn_weights(by_kind(best_seller)) == learn_weights(by_kind([])) == {}
    assert learn_weights(by_kind(best_seller + phone_reviews(5, 50, "Weak reception.")))["phone"]["signal"] == 10


def test_weights_learned_for_other_features_are_not_applied():
    stale = load_library(None, {"phone": {"aerial": 2, "battery": 1}, "gone": {}})
    assert stale.get("phone").features == load_library(None, {}).get("phone").features


def test_a_draft_finds_the_features_their_synonyms_and_their_order(looms, home, reviewrank):
    assert reviewrank("dictionary", looms, "--install", "--features", 9).exit_code == 0
    library = load_library(home / "dictionaries", {})
    draft = library.choose(Product("Acme folding loom"), [])
    assert draft.name == "loom"
    by_weight = sorted(draft.features, key=lambda feature: -feature.weight)
    assert [feature.name for feature in by_weight] == [names[0] for names, _, _ in LOOM]
    found = draft.find(words_of("Both bobbins and the footbar, all overpriced"))
    assert [draft.features[label].name for _, _, label in found] == ["shuttle", "treadle", "price"]


def test_a_draft_is_printed_and_can_use_part_of_a_file(tmp_path, reviewrank):
    others = [{"text": f"The zipper is bad, day {n}.", "product_title": "Tent"} for n in range(400)]
    mixed = write_reviews(tmp_path / "mixed.jsonl", [*loom_reviews(300), *others])
    result = reviewrank("dictionary", mixed, "--only", "LOOM", "--name", "weaving frame")
    (tmp_path / "draft.toml").write_text(result.stdout)
    draft = read_dictionary(tmp_path / "draft.toml")
    assert (draft.label, draft.hints.products) == ("Weaving frame", "weaving frame, loom")
    assert "zipper" not in result.stdout and "keeps 300 of 700" in result.stderr


@pytest.mark.parametrize(
    ("reviews", "message"),
    [
        (list(loom_reviews(30)), "needs 100 different reviews in English, and the files have 30"),
        ([{"text": f"Das ist nicht sehr gut und ich bin {n} mal zu spät"} for n in range(150)], "files have 0"),
        ([{"text": f"It is good, {n} stars"} for n in range(150)], "discuss 0 features"),
    ],
    ids=["few", "German", "empty"],
)
def test_reviews_that_cannot_give_a_draft_are_refused(tmp_path, reviewrank, reviews, message):
    result = reviewrank("dictionary", write_reviews(tmp_path / "reviews.jsonl", reviews), "--out", tmp_path / "x.toml")
    assert result.exit_code == 1 and message in result.stderr
    assert not (tmp_path / "x.toml").exists()


def test_a_copy_never_replaces_edits_unasked(home, reviewrank):
    path = home / "dictionaries" / "phone.toml"
    assert reviewrank("dictionary", "--copy", "phone", "--install").exit_code == 0
    assert read_dictionary(path).features == load_library(None, {}).get("phone").features
    path.write_text("my edits")
    refused = reviewrank("dictionary", "--copy", "phone", "--install")
    assert refused.exit_code == 1 and "--force" in refused.stderr and path.read_text() == "my edits"
    assert reviewrank("dictionary", "--copy", "phone", "--install", "--force").exit_code == 0
    assert read_dictionary(path).label == "Phones"


def chosen(home, *titles):
    library = load_library(home / "dictionaries", {})
    assert library.problems == {}
    return [library.choose(Product(title), []).name for title in titles]


def test_a_copy_under_a_new_name_is_for_that_product_alone(home, reviewrank):
    result = reviewrank("dictionary", "--copy", "phone", "--name", "satellite phone", "--install")
    assert 'It takes "satellite phone" over from the dictionary "phone"' in result.stderr
    assert chosen(home, "Acme satellite phone", "Acme smartphone", "Galaxy S9") == ["satellite-phone", "phone", "phone"]
    library = load_library(home / "dictionaries", {})
    assert {("phone", "Phones"), ("satellite-phone", "Satellite phone")} <= set(library.listing())
    assert library.get("satellite-phone").features == library.get("phone").features


def test_every_shipped_dictionary_can_be_copied_under_a_new_name():
    library = load_library(None, {})
    for name, _ in library.listing():
        copy, original = parse_dictionary("gizmo", renamed_copy(name, "gizmo")), library.get(name)
        assert (copy.label, copy.features, copy.ignore) == ("Gizmo", original.features, original.ignore)
        assert copy.hints == ProductHints("gizmo", any_title=original.hints.any_title, story=original.hints.story)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Camera", 'replace the shipped dictionary "camera"'),
        ("phones", 'has the label "Phones" already'),
        ("shoe", 'the main product of the dictionary "shoes"'),
    ],
)
def test_a_name_that_would_displace_a_shipped_dictionary_needs_force(home, reviewrank, name, message):
    arguments = ["dictionary", "--copy", "phone", "--name", name, "--install"]
    refused = reviewrank(*arguments)
    assert (refused.exit_code, list(home.iterdir())) == (1, [])
    assert message in refused.stderr
    assert reviewrank(*arguments, "--force").exit_code == 0


def test_a_draft_takes_no_product_of_a_shipped_dictionary_unasked(home, tmp_path, reviewrank):
    dump = write_reviews(tmp_path / "phones.jsonl", loom_reviews(300, called=("phone", "phone", "gizmo")))
    refused = reviewrank("dictionary", dump, "--install")
    assert refused.exit_code == 1 and 'replace the shipped dictionary "phone"' in refused.stderr
    assert reviewrank("dictionary", dump, "--install", "--name", "mine").exit_code == 0
    assert chosen(home, "Acme phone", "Acme gizmo") == ["phone", "mine"]
    assert "to take it over: phone (phone)" in (home / "dictionaries" / "mine.toml").read_text()

    assert 'It replaces the shipped dictionary "phone"' in reviewrank("dictionary", dump, "--install", "--force").stderr
    replacement = load_library(home / "dictionaries", {}).get("phone")
    assert (replacement.own, replacement.label, chosen(home, "Acme cell phone")) == (True, "Phones", ["phone"])


def test_a_renamed_copy_that_version_0_1_0_installed_keeps_its_products(home):
    """That version wrote the shipped text as it was."""
    (home / "dictionaries").mkdir()
    (home / "dictionaries" / "mine.toml").write_text(shipped_text("phone"), encoding="utf-8")
    assert chosen(home, "Acme smartphone") == ["mine"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either FILES"),
        (["reviews.csv", "--features", "3"], "8 to 50"),
        (["--copy", "phone", "--name", "../phone"], "begin with a letter"),
        (["--copy", "phone", "--install", "--out", "x.toml"], "either --out or --install"),
        (["--copy", "phone", "--name", "a b c d e f g h i"], "up to 8 words"),
        (["--copy", "fone"], 'no dictionary "fone"'),
    ],
)
def test_mistaken_options_are_named(reviewrank, arguments, message):
    result = reviewrank("dictionary", *arguments)
    assert result.exit_code != 0 and message in result.stderr
