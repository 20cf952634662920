"""The shipped dictionaries: that they are sound, and what they find."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reviewrank_model.dictionaries import load_library
from reviewrank_model.dictionaries.file_format import read_dictionary, word_lists
from reviewrank_model.dictionaries.library import SHIPPED
from reviewrank_model.dictionaries.term_expansion import phrases_of
from reviewrank_model.errors import RequestError
from reviewrank_model.text.words import word_spans, words_of

LIBRARY = load_library(None, {})
FILES = sorted(SHIPPED.glob("*.toml"))


def mentions(name, text):
    dictionary, spans = LIBRARY.get(name), word_spans(text)
    found = dictionary.find(words_of(text))
    return [
        (dictionary.features[label].name, text[spans[first][0] : spans[stop - 1][1]]) for first, stop, label in found
    ]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_shipped_file_passes_the_checks_of_a_users_file(path):
    checked, served = read_dictionary(path), LIBRARY.get(path.stem)
    assert (checked.features, checked.hints) == (served.features, served.hints)
    assert (path.stem, checked.label) in LIBRARY.listing()
    assert sorted(f.weight for f in checked.features) == list(range(1, len(checked.features) + 1))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_feature_names_read_well_in_a_list(path):
    for feature in read_dictionary(path).features:
        assert feature.name.islower() and "and" not in feature.name.split()


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_listed_term_is_found_as_its_own_feature(path):
    dictionary = read_dictionary(path)
    listed = [(term, place) for place, feature in enumerate(dictionary.features) for term in phrases_of(feature.terms)]
    terms, places = zip(*listed, strict=True)
    assert [match.label for term in terms for match in dictionary.find(words_of(term))] == list(places)


def test_every_word_list_is_used():
    used = [words for path in FILES for feature in read_dictionary(path).features for words in feature.included]
    assert [name for name, words in word_lists().items() if words not in used] == []


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("phone", "BATTERIES fade, but the screen's fine", [("battery", "BATTERIES"), ("screen", "screen's")]),
        ("phone", "Wi-Fi drops, and it was $1,200", [("signal", "Wi-Fi"), ("price", "$1,200")]),
        ("phone", "It lasts about 9 hours", [("battery", "lasts about 9 hours")]),
        ("laptop", "The hard drive and the touch pad", [("hardware", "hard drive"), ("trackpad", "touch pad")]),
        ("laptop", "The power cord is short", [("battery", "The power cord")]),
        ("furniture", "Very easy to assemble", [("assembly", "Very easy to assemble")]),
        ("service", "The delivery was late", [("delivery", "delivery"), ("speed", "late")]),
    ],
)
def test_mentions_are_found_as_written(name, text, expected):
    assert mentions(name, text) == expected


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("laptop", "In a word, it drives me crazy, and I am no fan of this company."),
        ("laptop", "UPDATE: in case you wondered, I use it at the office."),
        ("phone", "Fast shipping, and the seller was in charge of everything."),
        ("book", "Long story short, it is worth reading."),
        ("general", "One small problem: my sister has it now."),
        ("camera", "Thanks, it came in a flash."),
    ],
)
def test_everyday_wording_is_no_mention(name, text):
    assert mentions(name, text) == []


def test_a_phrase_does_not_cross_punctuation():
    assert mentions("laptop", "I got in touch. Pad thai is nice") == []


@given(st.lists(st.text(max_size=30) | st.sampled_from(["battery life", "the", "this phone", "$5"]), max_size=6))
def test_any_text_gets_a_dictionary_and_mentions_that_do_not_overlap(texts):
    words = words_of(" ".join(texts))
    edges = [edge for match in LIBRARY.choose(None, [words]).find(words) for edge in (match.first, match.stop - 0.5)]
    assert edges == sorted(edges)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(RequestError, match=r'no dictionary "\.\./phone".*camera.*phone'):
        LIBRARY.get("../phone")
    assert LIBRARY.get("Phone") is LIBRARY.get("phone")


def test_the_kinds_whose_reviews_retell_a_plot_say_so():
    assert {name for name, _ in LIBRARY.listing() if LIBRARY.get(name).hints.story} == {"book", "film", "game", "music"}
