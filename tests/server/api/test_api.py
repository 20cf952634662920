"""What the server answers to requests that it accepts."""

import json
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version

import pytest

from reviewrank.api.refusals import MAX_BYTES, MAX_REVIEWS
from tests.support.servers import REVIEW, SHOP


def test_health_names_the_service_and_the_model_that_ranks(server):
    status, health = server.get("/v1/health")
    assert status == 200
    assert (health["service"], health["version"]) == ("reviewrank", version("reviewrank"))
    assert health["model"] == server.rank(REVIEW)["model"]
    assert health["model"].startswith(health["model_date"])
    assert health["dictionary_problems"] == []


def test_a_reply_keeps_the_order_of_the_request_and_lists_the_best_first(server):
    status, reply = server.post("/v1/rank", SHOP)
    scores = {each["id"]: -1 if each["helpfulness"] is None else each["helpfulness"] for each in reply["reviews"]}
    assert status == 200
    assert list(scores) == [each["id"] for each in SHOP["reviews"]]
    assert reply["order"] == sorted(scores, key=scores.get, reverse=True) != list(scores)
    assert reply["dictionary"] == "phone"
    assert set(reply["features"][0]) == {"name", "reviews", "positive", "negative"}


def test_a_listed_dictionary_can_be_asked_for(server):
    listed = {each["name"]: each["label"] for each in server.get("/v1/dictionaries")[1]["dictionaries"]}
    assert listed["camera"]
    assert server.rank(REVIEW, dictionary="camera")["dictionary"] == "camera"


def test_no_reviews_give_an_empty_ranking(server):
    reply = server.rank()
    assert (reply["order"], reply["reviews"], reply["features"]) == ([], [], [])


def test_null_and_unknown_fields_change_nothing(server):
    wordy = {**REVIEW, "title": None, "rating": None, "author": {"name": "Jo"}}
    assert server.rank(wordy, product=None, dictionary=None, page=2) == server.rank(REVIEW)


def test_half_an_emoji_is_accepted_and_an_id_comes_back_as_it_was_sent(server):
    reply = server.rank({"id": "r\ud83d", "text": f"{REVIEW['text']} \ud83d"}, product={"title": "Phone \ude00"})
    assert reply["order"] == ["r\ud83d"]
    assert reply["reviews"][0]["features"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_request_saved_by_a_windows_editor_is_read(server, encoding):
    body = json.dumps({"reviews": [REVIEW]}).encode(encoding)
    assert server.post("/v1/rank", body) == (200, server.rank(REVIEW))


def test_tabs_that_ask_at_once_get_the_same_answer(server):
    expected = server.post("/v1/rank", SHOP)
    with ThreadPoolExecutor(16) as tabs:
        assert list(tabs.map(lambda _: server.post("/v1/rank", SHOP), range(48))) == [expected] * 48


def test_the_most_reviews_allowed_are_ranked(server):
    reply = server.rank(*({"id": str(number), "text": "Fine."} for number in range(MAX_REVIEWS)))
    assert len(reply["order"]) == MAX_REVIEWS


@pytest.mark.parametrize("unit", [b"a", b"The battery is good. "], ids=["one word", "one review"])
def test_the_largest_body_allowed_is_ranked(server, unit):
    frame = b'{"reviews": [{"id": "a", "text": "%s"}]}'
    body = (frame % (unit * ((MAX_BYTES - len(frame)) // len(unit)))).ljust(MAX_BYTES)
    status, reply = server.post("/v1/rank", body)
    assert (status, reply["order"]) == (200, ["a"])


def test_the_sample_shop_is_a_page_that_says_its_reviews_are_samples(server):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{server.url}/demo") as reply:
        assert reply.headers.get_content_type() == "text/html"
        page = reply.read().decode()
    assert "model-written samples" in page
    assert page.count('itemprop="reviewBody"') == len(SHOP["reviews"])
