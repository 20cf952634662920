"""What the server refuses, and that it says why."""

import contextlib
import http.client
import socket
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reviewrank.api.app import create_app
from reviewrank.api.refusals import MAX_BYTES, MAX_REVIEWS
from tests.support.servers import REVIEW, ask

PAGE = {"reviews": [REVIEW]}


def status_for(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(request)
        with contextlib.closing(http.client.HTTPResponse(connection)) as reply:
            reply.begin()
            return reply.status


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "chrome-extension://" + "a" * 32},
        {"Origin": "moz-extension://0b5c3a52-6f0e-4f2b-9a55-3f1d2c7e8a10"},
        {"Host": "LocalHost:1234"},
        {"Host": "[::1]"},
        {"Content-Type": "Application/JSON; charset=utf-8"},
    ],
    ids=str,
)
def test_extensions_and_local_programs_are_answered(server, headers):
    assert server.post("/v1/rank", PAGE, headers)[0] == 200


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Origin", "https://shop.example", 403),
        ("Origin", "http://127.0.0.1", 403),
        ("Origin", "null", 403),
        ("Origin", "", 403),
        ("Host", "shop.example", 403),
        ("Host", "127.0.0.1.shop.example:80", 403),
        ("Content-Type", "text/plain", 415),
        ("Content-Type", "text/plain; application/json", 415),
        ("Content-Type", "application/x-www-form-urlencoded", 415),
    ],
)
def test_what_a_web_page_can_send_is_refused(server, header, value, status):
    got, reply = server.post("/v1/rank", PAGE, {header: value})
    assert got == status
    assert header in reply["error"]


@pytest.mark.parametrize("path", ["/v1/health", "/v1/dictionaries", "/demo"])
def test_nothing_can_be_read_under_another_name(server, path):
    assert server.get(path, {"Host": "shop.example"})[0] == 403


def test_an_extension_cannot_stop_the_server(server):
    assert server.post("/v1/stop", {}, {"Origin": "chrome-extension://" + "a" * 32})[0] == 403
    assert server.get("/v1/health")[0] == 200


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not valid JSON"),
        (b'{"reviews": [', "not valid JSON"),
        (b'{"reviews": [{"id": "a", "text": "caf\xe9"}]}', "UTF-8"),
        (b'{"reviews": [{"id": "a", "text": "", "rating": NaN}]}', "NaN"),
        (b'{"reviews": [], "extra": ' + b"[" * 100_000, "nested too deeply"),
        ([REVIEW], "Expected `object`"),
        ({}, "`reviews`"),
        ({"reviews": [{"id": "a"}]}, "`text`"),
        ({"reviews": [{"id": "a", "text": 5}]}, "$.reviews[0].text"),
        ({"reviews": [{"id": "\ud83d", "text": 5}]}, "$.reviews[0].text"),
        ({"reviews": [{"id": "twin", "text": ""}] * 2}, "twin"),
        ({**PAGE, "dictionary": "../phone"}, "../phone"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_gets_an_error_that_names_the_cause(server, body, cause):
    status, reply = server.post("/v1/rank", body)
    assert status == 400
    assert cause in reply["error"]


def test_one_review_too_many_is_refused(server):
    reviews = [{"id": str(number), "text": ""} for number in range(MAX_REVIEWS + 1)]
    status, reply = server.post("/v1/rank", {"reviews": reviews})
    assert status == 413
    assert "at most 10,000" in reply["error"]


def test_too_large_a_body_is_refused(server):
    status, reply = server.post("/v1/rank", b" " * (MAX_BYTES + 1))
    assert status == 413
    assert "32 MB" in reply["error"]


@pytest.mark.parametrize(
    ("request_bytes", "status"),
    [
        (b"hello\r\n\r\n", 400),
        (b"POST /v1/rank HTTP/1.1\r\nHost: localhost\r\nContent-Length: many\r\n\r\n", 400),
        (b"POST /v1/rank HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000000\r\n\r\n", 413),
    ],
)
def test_broken_http_and_a_vast_body_are_refused_at_once(server, request_bytes, status):
    assert status_for(server, request_bytes) == status


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/", 404),
        ("GET", "/demo/../app.py", 404),
        ("GET", "/v1//health", 404),
        ("GET", "/v1/rank", 405),
        ("OPTIONS", "/v1/rank", 405),
    ],
)
def test_a_wrong_address_gets_the_right_ones(server, method, path, status):
    got, reply = ask(server.port, method, path)
    assert got == status
    assert "POST /v1/rank" in reply["error"]


def test_a_bug_is_reported_without_the_text_that_met_it(caplog):
    def fail(page):
        raise KeyError(page.reviews[0].text)

    engines = SimpleNamespace(current=lambda: SimpleNamespace(analyser=SimpleNamespace(rank=fail)))
    reply = create_app(engines, stop=None).test_client().post("/v1/rank", json=PAGE)
    assert reply.status_code == 500
    assert "KeyError" in reply.json["error"]
    assert "KeyError" in caplog.text
    assert REVIEW["text"] not in caplog.text + reply.text


texts = st.text(st.characters(), max_size=30) | st.sampled_from(["phone", REVIEW["text"], "\ud83d"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)
reviews = st.fixed_dictionaries({"id": texts, "text": texts}, optional={"title": texts, "rating": values})
products = st.fixed_dictionaries({}, optional={"title": texts, "breadcrumbs": st.lists(texts, max_size=3)})
pages = st.fixed_dictionaries(
    {"reviews": st.lists(reviews, max_size=4)}, optional={"product": products | values, "dictionary": values}
)


@given(pages | values | st.binary())
def test_any_body_is_ranked_or_refused(server, body):
    status, reply = server.post("/v1/rank", body)
    if status == 200:
        assert sorted(reply["order"]) == sorted(review["id"] for review in body["reviews"])
    else:
        assert (status, list(reply)) == (400, ["error"])
