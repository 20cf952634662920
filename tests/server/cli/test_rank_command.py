"""`reviewrank rank`."""

import json
import subprocess

import pytest

from reviewrank_model.encoder.sentence_model import SentenceModel
from reviewrank_model.schema import RankRequest, Review
from tests.support.servers import REVIEW, REVIEWRANK, SHOP
from tests.support.shipped_model import BRIEF, THOROUGH, analyser_of, shipped_model

TITLE = SHOP["product"]["title"]
KEYWORDS = "The battery, screen and camera are good. The price, speaker, storage and design are good. " * 4
SOLE = "The sole wore out in a month and the heel rubs, so order half a size up."
MIXED = [
    {"product_title": "Acme Z5 phone", "text": THOROUGH},
    {"product_title": "Trail running shoes", "text": SOLE},
    {"product_title": "Acme Z5 phone", "text": THOROUGH},
    {"product_title": "Acme Z6 phone", "text": THOROUGH},
]


def numbers_in(table):
    return [line.split()[0] for line in table.splitlines() if line[:5].strip().isdigit()]


@pytest.fixture
def write(tmp_path):
    def write_rows(*rows):
        path = tmp_path / "reviews.jsonl"
        path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        return path

    return write_rows


@pytest.fixture
def shop_file(write):
    return write(*({key: review[key] for key in ("title", "text", "rating")} for review in SHOP["reviews"]))


@pytest.fixture
def rank_json(reviewrank):
    return lambda *arguments: json.loads(reviewrank("rank", "--json", *arguments).stdout)


def test_json_is_the_servers_reply(rank_json, shop_file, server):
    assert rank_json(shop_file, "--product", TITLE) == server.rank(*SHOP["reviews"], product={"title": TITLE})


def test_the_table_shows_the_best_first_and_says_how_many_it_leaves_out(reviewrank, rank_json, shop_file):
    table = reviewrank("rank", shop_file, "--top", 3).stdout
    assert numbers_in(table) == rank_json(shop_file)["order"][:3]
    assert f"The first 3 of {len(SHOP['reviews'])}" in table


def test_the_table_by_gain_of_a_large_file_reads_only_the_reviews_that_it_shows(reviewrank, write, monkeypatch):
    path = write(*({"text": f"Junk number {n}."} for n in range(600)), {"text": THOROUGH})
    read, real = [], SentenceModel.read
    monkeypatch.setattr(SentenceModel, "read", lambda self, texts: read.extend(texts) or real(self, texts))
    table = reviewrank("rank", path, "--by", "gain", "--top", 2).stdout
    assert numbers_in(table) == ["601", "1"]
    assert "The first 2 of 601" in table
    assert len(read) == 2


def test_progress_counts_up_to_every_review():
    done = []
    analyser_of(shipped_model()).rank(RankRequest([Review(str(n), THOROUGH) for n in range(500)]), done.append)
    assert 0 < done[0] < done[-1] == 500


@pytest.mark.parametrize("score", ["gain", "information"])
def test_either_papers_score_can_order_them(rank_json, shop_file, score):
    reply = rank_json(shop_file, "--by", score)
    by_id = {each["id"]: each[score] for each in reply["reviews"] if not {"stuffing", "duplicate"} & {*each["flags"]}}
    scores = [by_id[each] for each in reply["order"] if each in by_id]
    scored = [score for score in scores if score is not None]
    assert scores[: len(scored)] == sorted(scored, reverse=True)
    assert len(scored) == len(scores) - (score == "gain")  # One review is in German.


@pytest.mark.parametrize("score", ["gain", "information"])
def test_a_keyword_list_and_a_copy_follow_the_other_reviews(rank_json, write, score):
    path = write(*({"text": text} for text in (KEYWORDS, THOROUGH, THOROUGH, BRIEF)))
    reply = rank_json(path, "--by", score, "--dictionary", "phone")
    assert [review["flags"] for review in reply["reviews"][:3]] == [["stuffing"], [], ["duplicate"]]
    assert reply["reviews"][0][score] > reply["reviews"][3][score]
    assert reply["order"][:2] == ["2", "4"]


@pytest.mark.parametrize(("options", "numbers"), [([], ["601", "2"]), (["--per-product"], ["601", "1", "2", "4"])])
def test_the_table_by_gain_of_a_large_file_looks_past_copies(reviewrank, write, options, numbers):
    junk = [{"product_title": f"Phone {n % 2}", "text": "Junk." if n != 1 else BRIEF} for n in range(600)]
    path = write(*junk, *[{"product_title": "Phone 0", "text": THOROUGH}] * 3)
    table = reviewrank("rank", path, "--by", "gain", "--top", 2, *options).stdout
    assert numbers_in(table) == numbers


def test_each_product_has_its_own_dictionary_and_copies(rank_json, write):
    reply = rank_json(write(*MIXED))
    assert [(each["id"], each["product"], each["dictionary"], each["flags"]) for each in reply["reviews"]] == [
        ("1", "Acme Z5 phone", "phone", []),
        ("2", "Trail running shoes", "shoes", []),
        ("3", "Acme Z5 phone", "phone", ["duplicate"]),
        ("4", "Acme Z6 phone", "phone", []),
    ]
    assert [(each["title"], each["order"]) for each in reply["products"]] == [
        ("Acme Z5 phone", ["1", "3"]),
        ("Trail running shoes", ["2"]),
        ("Acme Z6 phone", ["4"]),
    ]
    assert (reply["dictionary"], reply["order"][-1]) == (None, "3")
    assert {"name": "battery", "reviews": 2, "positive": 2, "negative": 0} in reply["features"]
    assert reply["reviews"][1]["helpfulness"] == rank_json(write(MIXED[1]))["reviews"][0]["helpfulness"]


def test_the_table_names_each_reviews_product(reviewrank, write):
    table = reviewrank("rank", write(*MIXED)).stdout
    assert "Trail running shoes, shoes dictionary" in table
    assert "All 4 reviews of 3 products" in table


def test_each_product_can_have_a_table(reviewrank, write):
    table = reviewrank("rank", write(*MIXED), "--per-product", "--top", 1).stdout
    assert numbers_in(table) == ["1", "2", "4"]
    assert table.startswith("Acme Z5 phone\n")
    assert "The first 1 of 2, ranked with the phone dictionary" in table


def test_products_are_told_apart_by_id_and_a_row_without_one_goes_by_its_title(rank_json, write):
    rows = [("1", "Mug"), ("2", "Mug"), ("3", "Kettle"), ("3", "Kettle, red"), ("", "Kettle"), ("", "Mug")]
    reply = rank_json(write(*({"product_id": key, "product_title": title, "text": BRIEF} for key, title in rows)))
    assert [review["product"] for review in reply["reviews"]] == ["1", "2", "3", "3", "3", "Mug"]
    assert reply["products"][2]["title"] == "Kettle"


def test_a_given_title_makes_one_product_of_all(rank_json, write):
    reply = rank_json(write(*MIXED), "--product", "Acme phones")
    assert "products" not in reply
    assert [review["id"] for review in reply["reviews"] if "duplicate" in review["flags"]] == ["3", "4"]


def test_files_that_name_no_product_are_one_products_pages(rank_json, write, tmp_path):
    first = write({"text": THOROUGH}).rename(tmp_path / "page-1.jsonl")
    reply = rank_json(first, write({"text": THOROUGH}))
    assert [review["flags"] for review in reply["reviews"]] == [[], ["duplicate"]]


def test_it_says_which_columns_it_read_in_the_encoding_given(reviewrank, tmp_path):
    path = tmp_path / "reviews.csv"
    path.write_text("text,rating\nБатарея держит два дня.,5\n", "koi8-r")
    result = reviewrank("rank", path, "--encoding", "koi8-r")
    assert "Батарея держит два дня." in result.stdout
    assert "text='text', rating='rating'" in result.stderr


def test_duplicates_and_empty_texts_are_ranked_too(rank_json, write):
    reply = rank_json(write({"text": REVIEW["text"]}, {"text": REVIEW["text"]}, {"text": "", "rating": 5}))
    assert sorted(reply["order"]) == ["1", "2", "3"]


def test_the_dictionary_follows_the_option_then_the_product_then_the_file(rank_json, write):
    path = write({"text": "Fine.", "product_title": "Trail running shoes"})
    assert rank_json(path)["dictionary"] == "shoes"
    assert rank_json(path, "--product", "Mirrorless camera")["dictionary"] == "camera"
    assert rank_json(path, "--product", "Mirrorless camera", "--dictionary", "book")["dictionary"] == "book"


def test_an_unusual_column_can_be_named(rank_json, write):
    reply = rank_json(write({"Verdict 2": REVIEW["text"]}), "--column", "text=Verdict 2", "--dictionary", "phone")
    assert "battery" in [feature["name"] for feature in reply["features"]]


def test_skipped_rows_are_reported_beside_clean_json(reviewrank, write):
    path = write(*[{"text": REVIEW["text"]}] * 3)
    path.write_text(path.read_text() + '{"text": "cut sh')
    result = reviewrank("rank", path, "--json")
    assert len(json.loads(result.stdout)["reviews"]) == 3
    assert "skipped 1" in result.stderr


def test_a_missing_file_is_named(reviewrank, tmp_path):
    result = reviewrank("rank", tmp_path / "nowhere.csv")
    assert result.exit_code == 1
    assert "nowhere.csv" in result.stderr


def test_a_damaged_model_is_named(reviewrank, shop_file, damaged_model):
    result = reviewrank("rank", shop_file)
    assert result.exit_code == 1
    assert "damaged" in result.stderr


@pytest.mark.parametrize("options", [[], ["--json"]], ids=["table", "json"])
def test_review_text_does_not_drive_the_terminal(reviewrank, write, options):
    active = "\x1b\x9b\x07\x08\x7f\u202e"
    path = write({"title": "[red]Hi[/red] :smile:", "text": f"Good battery{active}life. \x1b[2J \ud83d"})
    printed = reviewrank("rank", path, "--dictionary", "phone", *options).stdout
    assert not set(printed) & set(active)
    assert "\\u009b" in printed
    assert options or "[red]Hi[/red] :smile:" in printed


def test_a_terminal_without_unicode_still_gets_the_table(write, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    table = subprocess.check_output([*REVIEWRANK, "rank", write({"text": "Good battery 👍"})], text=True)
    assert "Good battery ?" in table
