"""A running server follows the model and the dictionaries in the data folder."""

import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from reviewrank import engine
from reviewrank_model.storage import store
from reviewrank_model.storage.model_file import PRETRAINED, load_model, named, save_model
from tests.support.servers import REVIEW, wait_until

PARTS = ["hull", "paddle", "seat", "rudder", "hatch", "deck", "keel", "skeg"]
CORACLE_REVIEW = {"id": "a", "text": "The hull is tough and the thwart is sound."}


def write_coracle(home, seat_terms):
    terms = {part: part for part in PARTS} | {"seat": seat_terms}
    tables = [f'[features.{part}]\nweight = {n}\nterms = "{terms[part]}"\n' for n, part in enumerate(PARTS, 1)]
    path = home / "dictionaries" / "coracle.toml"
    path.parent.mkdir(exist_ok=True)
    path.write_text('products = "coracle"\n' + "".join(tables))
    return path


def coracle_features(server):
    reply = server.rank(CORACLE_REVIEW, product={"title": "Willow coracle"})
    return reply["dictionary"], {feature["name"] for feature in reply["features"]}


@contextlib.contextmanager
def busy_tabs(server):
    """The models that have answered so far, while three tabs keep asking. Fails if any request does."""
    answered, done = [], threading.Event()

    def keep_asking():
        while not done.is_set():
            answered.append(server.rank(REVIEW)["model"])

    with ThreadPoolExecutor() as pool:
        tabs = [pool.submit(keep_asking) for _ in range(3)]
        try:
            yield answered
        finally:
            done.set()
    for tab in tabs:
        tab.result()


@pytest.fixture
def other_model(tmp_path):
    model = named(replace(load_model(PRETRAINED), date="2031-01-01"))
    return model.name, save_model(model, tmp_path).read_bytes()


def test_a_model_is_swapped_and_rolled_back_without_failing_a_request(start_server, other_model):
    server, (name, content) = start_server(), other_model
    shipped = server.rank(REVIEW)["model"]
    with busy_tabs(server) as answered:
        for _ in range(3):
            store.install(name, content)
            wait_until(lambda: answered[-1:] == [name])
            store.roll_back()
            wait_until(lambda: answered[-1:] == [shipped])
    assert set(answered) == {shipped, name}


def test_a_damaged_model_is_named_and_the_server_recovers(damaged_model, start_server):
    server = start_server()
    status, health = server.get("/v1/health")
    assert (status, health["service"], health["model"]) == (503, "reviewrank", None)
    assert "damaged" in health["error"]
    assert server.post("/v1/rank", {"reviews": [REVIEW]}) == (503, {"error": health["error"]})
    store.roll_back()
    assert server.rank(REVIEW)["order"] == ["a"]


def test_a_dictionary_is_added_edited_and_deleted_without_failing_a_request(start_server, home):
    server = start_server()
    with busy_tabs(server):
        write_coracle(home, "seat")
        assert coracle_features(server) == ("coracle", {"hull"})
        path = write_coracle(home, "seat, thwart")
        assert coracle_features(server) == ("coracle", {"hull", "seat"})
        path.unlink()
        assert coracle_features(server)[0] != "coracle"


def test_a_bad_dictionary_is_reported_and_the_others_still_work(start_server, home):
    server = start_server()
    write_coracle(home, 'seat" oops')
    [problem] = server.get("/v1/health")[1]["dictionary_problems"]
    assert "coracle.toml" in problem
    assert server.post("/v1/rank", {"reviews": [REVIEW], "dictionary": "coracle"}) == (400, {"error": problem})
    assert server.rank(REVIEW)["order"] == ["a"]


def test_a_dictionary_caught_in_the_middle_of_a_save_is_read_again(home, monkeypatch):
    write_coracle(home, "seat").write_text("")
    load_engine = engine.load_engine

    def load_as_the_save_ends(polarity):
        monkeypatch.setattr(engine, "load_engine", load_engine)
        loaded = load_engine(polarity)
        write_coracle(home, "seat")
        return loaded

    monkeypatch.setattr(engine, "load_engine", load_as_the_save_ends)
    assert engine.EngineWatcher().current().library.get("coracle").name == "coracle"
