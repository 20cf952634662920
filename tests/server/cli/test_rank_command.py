"""`reviewrank rank`."""

import json
import subprocess

import pytest

from reviewrank_model.encoder.sentence_model import SentenceModel
from reviewrank_model.schema import RankRequest, Review
from tests.support.servers import REVIEW, REVIEWRANK, SHOP
from tests.support.shipped_model import THOROUGH, analyser_of, shipped_model

TITLE = SHOP["product"]["title"]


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
    numbers = [line.split()[0] for line in table.splitlines() if line[:5].strip().isdigit()]
    assert numbers == rank_json(shop_file)["order"][:3]
    assert f"The first 3 of {len(SHOP['reviews'])}" in table


def test_the_table_by_gain_of_a_large_file_reads_only_the_reviews_that_it_shows(reviewrank, write, monkeypatch):
    path = write(*({"text": f"Junk number {n}."} for n in range(600)), {"text": THOROUGH})
    read, real = [], SentenceModel.read
    monkeypatch.setattr(SentenceModel, "read", lambda self, texts: read.extend(texts) or real(self, texts))
    table = reviewrank("rank", path, "--by", "gain", "--top", 2).stdout
    assert [line.split()[0] for line in table.splitlines() if line[:5].strip().isdigit()] == ["601", "1"]
    assert "The first 2 of 601" in table
    assert len(read) == 2


def test_progress_counts_up_to_every_review():
    done = []
    analyser_of(shipped_model()).rank(RankRequest([Review(str(n), THOROUGH) for n in range(500)]), done.append)
    assert 0 < done[0] < done[-1] == 500


@pytest.mark.parametrize("score", ["gain", "information"])
def test_either_papers_score_can_order_them(rank_json, shop_file, score):
    reply = rank_json(shop_file, "--by", score)
    by_id = {review["id"]: review[score] for review in reply["reviews"]}
    scores = [by_id[each] for each in reply["order"]]
    scored = [score for score in scores if score is not None]
    assert scores[: len(scored)] == sorted(scored, reverse=True)
    assert len(scored) == len(scores) - (score == "gain")  # One review is in German.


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
