"""Ratings, votes, dates and text as dumps and spreadsheets write them."""

import datetime
import json

import pytest

from reviewrank_model.reading import read_records

MARCH_14 = (datetime.date(2020, 3, 14) - datetime.date(1970, 1, 1)).days


@pytest.fixture
def read(tmp_path):
    def read(*rows):
        (tmp_path / "a.jsonl").write_text("".join(json.dumps({"text": "Fine", **row}) + "\n" for row in rows))
        return read_records([tmp_path / "a.jsonl"])[0]

    return read


@pytest.mark.parametrize(
    ("written", "stars"),
    [
        *[(4, 4), ("4,5", 4.5), ("4.0 out of 5 stars", 4), ("4,0 von 5 Sternen", 4), ("8/10", 4), ("80%", 4)],
        *[("★★★★★★★★☆☆", 4), ("★★★½☆", 3.5), ("⭐️⭐️⭐️", 3), ("4★", 4), ("★4", 4), ("5つ星のうち4.0", 4), ("4星", 4)],
        *[("★★★★☆", 4), ("FOUR", 4), ("4.0E+00", 4), ("４", 4), ("n/a", None), (float("nan"), None), (0, None)],
    ],
)
def test_ratings(read, written, stars):
    assert read({"rating": written})[0].rating == stars


@pytest.mark.parametrize("top", [10, 100])
def test_the_scale_of_a_file_sorted_by_rating(read, top):
    records = read(*({"rating": n * top // 10} for n in (2, 4, 10) for _ in range(2100)))
    assert [record.rating for record in records[::2100]] == [1, 2, 5]


def test_a_scale_shown_by_the_header_or_by_stars(read):
    assert read({"Score (1-10)": 4})[0].rating == read({"Rating out of 10": 4})[0].rating == 2
    assert [record.rating for record in read({"rating": "★" * 8}, {"rating": "★" * 4})] == [4, 2]


def test_a_scale_of_ten_is_told_from_a_slip(read):
    assert [r.rating for r in read(*({"rating": n} for n in (10, 8, 4)))] == [5, 4, 2]
    assert [r.rating for r in read(*({"rating": n} for n in [4] * 20 + [44]))] == [4] * 20 + [None]


@pytest.mark.parametrize(
    ("row", "votes"),
    [
        ({"helpful": "3 of 4"}, (3, 4)),
        ({"helpful": "2/3"}, (2, 3)),
        ({"helpful": [13, 14]}, (13, 14)),
        ({"helpful": "1,234 of 1,300 people found this helpful"}, (1234, 1300)),
        ({"vote": "1,234"}, (1234, None)),
        ({"likes": "1.234"}, (1234, None)),
        ({"likes": "12,0"}, (12, None)),
        ({"likes": "1.2K"}, (1200, None)),
        ({"helpful_count": "One person found this helpful"}, (1, None)),
        ({"hilfreich": "Eine Person fand diese Informationen hilfreich"}, (1, None)),
        ({"参考になった": "12人のお客様がこれが役に立ったと考えています"}, (12, None)),
        ({"helpful_count": ""}, (0, None)),
        ({"helpful_votes": None}, (None, None)),
        ({"upvotes": 7, "downvotes": 2}, (7, 9)),
        ({"helpful_votes": 5, "total_votes": 3}, (None, None)),
        ({"helpful_votes": -2}, (None, None)),
    ],
)
def test_votes(read, row, votes):
    [record] = read(row)
    assert (record.helpful_votes, record.total_votes) == votes


def test_mcauleys_dump_leaves_out_the_votes_of_reviews_that_have_none(read):
    assert [record.helpful_votes for record in read({}, {"vote": "3"})] == [0, 3]


def test_a_field_may_first_appear_far_down_the_file(read):
    assert read(*[{}] * 2500, {"title": "Late"})[-1].title == "Late"


@pytest.mark.parametrize(
    "written",
    [
        *["2020-03-14T23:01:00.000+00:00", "3/14/20", "14/03/2020", "14.3.2020", "03 14, 2020", "March 14, 2020"],
        *["Rezension aus Deutschland vom 14. März 2020", "Commenté en France le 14 mars 2020", "14 марта 2020 г."],
        *["2020年3月14日に日本でレビュー済み", "Sat Mar 14 23:10:00 +0000 2020", "March 14th, 2020 at 9:05 PM"],
        *["Sat, 14 Mar 2020 23:10:00 GMT", "Reviewed in the United States on March 14, 2020", "14/Mar/2020"],
        *["Reviewed in India on 14 March 2020", "14-Mar-20", 20200314, 43904, 1584150000, 1584150000123],
    ],
)
def test_dates(read, written):
    assert read({"date": written})[0].day == MARCH_14


@pytest.mark.parametrize("age", ["2 weeks ago", "vor 14 Tagen", "il y a 2 semaines", "14日前"])
def test_an_age_counts_back_from_the_scraping(read, age):
    assert read({"date": age, "scrape_date": "2020-03-28"})[0].day == MARCH_14


@pytest.mark.parametrize("written", ["2 weeks ago", "March 14", "14 March", "10:30", "2020", "soon", "31 Feb 2020"])
def test_what_is_not_a_whole_date_is_left_out(read, written):
    assert read({"date": written})[0].day is None


def test_day_and_month_follow_the_files_other_dates_and_are_never_guessed(read):
    first = [{"date": "04/03/2020"}] * 2500
    assert read(*first, {"date": "14/03/2020"})[0].day == MARCH_14 - 10
    assert read(*first, {"date": "04/14/2020"})[0].day == MARCH_14 + 20
    assert read(*first)[0].day is None


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("One.<br /><b>Two</b> &amp; three&#39;s &amp;quot;", "One.\nTwo & three's \""),
        ('See <a href="https://shop.example/x">this</a> and [[ASIN:B01 the lid]]', "See this and the lid"),
        ("I <3 it: size <M but >S, print&copy", "I <3 it: size <M but >S, print&copy"),
        ("<style>p {}</style><p>One</p><!-- x --><b>a < b</b>&nbsp;c", "One\na < b c"),
        ("<i>Unclosed <style> tag", "Unclosed <style> tag"),
        ("cafe\u0301", "café"),
        ("cut off \ud83d", "cut off ?"),
    ],
)
def test_text(read, written, text):
    assert read({"text": written})[0].text == text


def test_markup_that_never_closes_stays_text(read):
    text = "[[ASIN:" + "a" * 500_000
    assert read({"text": text})[0].text == text
