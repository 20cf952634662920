"""What is said about each review: its reasons, its features and their polarity, and the page's summary."""

import pytest

from tests.support.shipped_model import CRITICAL, EMPTY, GERMAN, THOROUGH, rank, scored


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        (EMPTY, ["No product details"]),
        ("The battery is good.", ["Mentions battery"]),
        ("The screen is good. The screen beats the battery.", ["Covers screen and battery"]),
        ("It caught fire on the first night.", ["Reports a possible safety problem"]),
        ("A better screen than my old one.", ["Mentions screen", "Compares it with other products"]),
    ],
)
def test_reasons(text, reasons):
    assert scored(text).reasons == reasons


def test_a_full_review_names_three_features_and_counts_the_rest():
    review = scored(f"{THOROUGH} The speaker is terrible, however.")
    first, second, third, *rest = (feature.name for feature in review.features)
    assert review.reasons == [
        f"Covers {first}, {second}, {third} and {len(rest)} more",
        "Describes months of use",
        "Gives both good and bad points",
    ]


def test_a_concrete_defect_outside_the_dictionary_is_not_called_empty():
    review = scored("The left earbud crackles whenever I turn my head.", dictionary="book")
    assert (review.reasons, review.flags) == (["Gives specific details"], [])


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("I have had it for about three weeks.", "weeks"),
        ("It stopped working after 5 months.", "months"),
        ("After two years of daily use it is fine.", "a year or more"),
        ("I bought it for my son, who is 18 months old.", None),
        ("It comes with a 2 year warranty.", None),
        ("It arrived after three weeks.", None),
        ("I have used other brands for many years.", None),
    ],
)
def test_time_of_use_is_told_from_other_periods(text, period):
    described = [reason for reason in scored(text).reasons if reason.startswith("Describes")]
    assert described == ([f"Describes {period} of use"] if period else [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("great screen but the battery is not good", {"screen": "positive", "battery": "negative"}),
        ("Great screen, awful battery.", {"screen": "positive", "battery": "negative"}),
        ("The battery lasts all day, but the screen is too dim.", {"screen": "negative", "battery": "positive"}),
        ("I have had no problems with the battery.", {"battery": "positive"}),
        ("The screen is not very good.", {"screen": "negative"}),
    ],
)
def test_polarity_goes_by_the_clause(text, expected):
    assert expected.items() <= {feature.name: feature.polarity for feature in scored(text).features}.items()


def test_terms_are_quoted_as_written_and_once_each():
    [battery] = scored("Battery life is fine. BATTERY good, BATTERY big.").features
    assert battery.terms == ["Battery life", "BATTERY"]


def test_a_feature_quotes_the_clause_behind_its_sign_and_may_be_implied():
    review = scored("The screen is gorgeous, but it will empty your wallet.")
    assert sorted((feature.name, feature.terms, feature.quote) for feature in review.features) == [
        ("price", [], "but it will empty your wallet."),
        ("screen", ["screen"], "The screen is gorgeous"),
    ]


def test_the_summary_counts_reviews_for_and_against():
    summary = rank("Excellent battery, a superb battery.", CRITICAL, "The battery is great.", GERMAN).features
    assert (summary[0].name, summary[0].reviews, summary[0].positive, summary[0].negative) == ("battery", 4, 3, 1)
