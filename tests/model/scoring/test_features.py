"""A user's own features, which the sentence model was never trained on."""

import pytest

from reviewrank_model.analysis import Analyser
from reviewrank_model.dictionaries import load_library
from tests.support.shipped_model import scored, shipped_model

KAYAK = """[features]
stability = { weight = 8, terms = "stable, stability, tippy, capsize, capsized, balance" }
steering = { weight = 7, terms = "skeg, rudder, steer, turn" }
seat = { weight = 6, terms = "seat, backrest", include = "comfort" }
price = { weight = 5, include = "price" }
bulk = { weight = 4, topics = "size" }
hatches = { weight = 3, terms = "hatch, bungee" }
hull = { weight = 2, terms = "hull, keel" }
paddle = { weight = 1, terms = "paddle, oar" }
"""


@pytest.fixture
def features_of(tmp_path):
    (tmp_path / "kayak.toml").write_text(KAYAK)
    analyser = Analyser(shipped_model(), load_library(tmp_path, {}))
    return lambda text: {f.name: f.polarity for f in scored(text, dictionary="kayak", analyser=analyser).features}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The skeg is excellent, but the hatch leaks badly.", {"steering": "positive", "hatches": "negative"}),
        ("It is far too heavy to carry alone.", {"bulk": "negative"}),
        ("Viel zu teuer.", {"price": "negative"}),
        ("Muy estable, excelente estabilidad.", {"stability": "positive"}),
    ],
)
def test_they_are_found_by_term_by_topic_and_by_meaning(features_of, text, expected):
    assert expected.items() <= features_of(text).items()


def test_an_unknown_topic_is_named(tmp_path):
    (tmp_path / "kayak.toml").write_text(KAYAK.replace('"size"', '"bulkiness"'))
    assert 'features.bulk.topics: there is no topic "bulkiness"' in load_library(tmp_path, {}).problems["kayak"]
