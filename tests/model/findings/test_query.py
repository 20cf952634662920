"""Asking the reviews a question."""

import pytest

from reviewrank_model.errors import RequestError
from tests.support.shipped_model import EMPTY, SWAHILI, rank

PAGE = [
    EMPTY,
    "It crushes ice in seconds. The motor is so loud that it wakes the baby.",
    "The jug is easy to rinse and goes in the dishwasher. I bought the Zorbex edition.",
    SWAHILI,
]


def ask(query):
    return rank(*PAGE, title="Acme blender", query=query)


@pytest.mark.parametrize("query", ["noise", "is it loud?", "Ist er laut?", "¿hace mucho ruido?", "噪音大吗"])
def test_the_review_that_answers_leads_with_its_clause(query):
    reply = ask(query)
    assert (reply.order[0], reply.order[-1]) == ("r1", "r3")
    assert [review.answer for review in reply.reviews] == [
        None,
        "The motor is so loud that it wakes the baby.",
        None,
        None,
    ]


def test_a_word_that_the_model_has_never_met_is_found_as_it_is_written():
    assert ask("zorbex").reviews[2].answer == "I bought the Zorbex edition."


@pytest.mark.parametrize("query", ["how long is the warranty?", "bluetooth", "???", "👍"])
def test_nobody_may_mention_it(query):
    assert [review.answer for review in ask(query).reviews] == [None] * len(PAGE)


def test_a_query_changes_no_score_and_a_blank_one_is_none():
    plain = ask(None)
    assert ask("  ") == plain
    assert [review.helpfulness for review in ask("noise").reviews] == [review.helpfulness for review in plain.reviews]


def test_a_long_query_is_refused():
    with pytest.raises(RequestError, match=r"201 characters\. Ask in 200 or fewer"):
        ask("a" * 201)
