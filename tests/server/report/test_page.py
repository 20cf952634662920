"""index.html."""

import pytest

from tests.support.offline_chromium import OFFLINE, chromium_choice
from tests.support.reports import FIRE, LEAKS, QUICK, reviews_of
from tests.support.shipped_model import THOROUGH

ATTENTION = "#attention tbody th > a:first-child"


def test_one_bad_review_does_not_put_a_product_first(report):
    rows = reviews_of("Lone", 1, 1) + reviews_of("Liked", 5, 5)
    rows += reviews_of("Big", 15, 2) + reviews_of("Big", 85, 5) + reviews_of("Bad", 6, 1) + reviews_of("Bad", 4, 3)
    made = report(rows)
    assert made.texts(ATTENTION) == ["Bad", "Big", "Lone"]
    assert made.texts("#attention td.critical") == ["60% 6 of 10", "15% 15 of 100", "100% 1 of 1"]
    assert made.texts(".product h3") == ["Bad", "Big", "Lone", "Liked"]


def test_a_product_that_has_lately_gone_bad_comes_first(report):
    rows = reviews_of("Steady", 6, 1, date="2020-01-01") + reviews_of("Steady", 14, 5, date="2024-01-01")
    rows += reviews_of("Changed", 92, 5, date="2020-01-01") + reviews_of("Changed", 8, 1, date="2024-01-01")
    made = report(rows)
    assert made.texts(ATTENTION) == ["Changed", "Steady"]
    assert made.texts("#attention td.critical") == ["100% 8 of 8 recent", "30% 6 of 20"]
    assert made.texts(".periods .trend") == ["▲ Rising: 0% to 100%", "▼ Falling: 100% to 0%"]


def test_without_stars_a_negative_text_is_critical(report):
    made = report([{"product_title": "Kettle", "text": LEAKS}, {"product_title": "Urn", "text": QUICK}])
    assert made.texts(ATTENTION) == ["Kettle"]


def test_every_safety_report_is_listed_and_weighs_more(report):
    rows = reviews_of("Urn", 3, 1) + reviews_of("Kettle", 1, 4, FIRE, date="2024-01-02")
    rows += reviews_of("Kettle", 30, 4, "It exploded and cut my face.", date="2024-03-01")
    made = report(rows)
    assert made.texts(ATTENTION) == ["Kettle", "Urn"]
    reports = made.texts("#safety blockquote")
    assert len(reports) == 31
    assert reports[-1] == f"{FIRE} 4 ★ · 2 Jan 2024 · row 5"
    assert made.table()[5 - 2]["text"] == FIRE


def test_a_product_has_its_stars_periods_complaints_and_praise(report):
    rows = reviews_of("Kettle", 3, 1, LEAKS, date="2024-03-09") + reviews_of("Kettle", 2, 5, QUICK, date="2024-01-31")
    made = report(rows + reviews_of("Kettle", 1, 3, ""))
    assert made.texts(".product header p") == ["6 reviews · 2.7 ★ · 3 critical (50%)"]
    assert made.texts(".stars p span:last-child") == ["2", "0", "1", "0", "3"]
    assert made.texts(".periods li") == ["2Jan 2024", "0Feb 2024", "3Mar 2024"]
    assert made.texts(".findings.complaint .finding > q, .findings.complaint .measure > :is(b, small, svg)") == [
        LEAKS,
        "3 reviews",
        "60%",
        "Jan 2024: 0, Feb 2024: 0, Mar 2024: 3",
    ]
    assert made.texts(".findings.praise .finding > q") == [QUICK]


def test_a_date_in_the_future_does_not_make_the_others_old(report):
    dates = ["2024-01-01", "2024-02-01", "2099-01-01"]
    made = report([{"text": QUICK, "date": date} for date in dates])
    assert made.texts(".periods li span") == ["Jan 2024", "Feb 2024"]


def test_no_free_chatbot_worded_copied_or_critical_review_is_featured(report):
    free = "I received this phone for free in exchange for my review. The speaker is loud and the signal is strong."
    bot = "Sure! Here is a five-star review for the phone: The charger is quick and the case feels solid."
    texts = [free, bot, THOROUGH, THOROUGH]
    rows = [{"product_title": "Acme Z5 phone", "rating": 5, "text": text} for text in texts]
    made = report(rows + reviews_of("Acme Z5 phone", 1, 2, "The screen is bright and the battery lasts two days."))
    assert made.column("flags") == ["free-product", "chatbot-wording", "", "duplicate", ""]
    assert made.texts(".featured blockquote") == [f"{THOROUGH} 5 ★ · row 4"]


def test_a_complaint_of_several_products_is_counted_across_them(report):
    rows = reviews_of("Kettle", 3, 1, LEAKS) + reviews_of("Urn", 2, 1, "Water leaks from the lid.")
    made = report(rows + reviews_of("Toaster", 4, 1, "Delivery took five weeks."))
    assert made.texts("#shared .measure") == ["5 reviews of 2 products"]
    assert made.texts("#shared a") == ["Kettle", "Urn"]


def test_stars_alone_make_a_report(report):
    made = report(reviews_of("Kettle", 2, 1, "") + reviews_of("Urn", 1, 5, QUICK))
    assert made.texts(ATTENTION) == ["Kettle"]
    assert made.texts(".product footer")[0].startswith("Without text: 2")


@pytest.fixture(scope="module")
def chromium(playwright):
    with playwright.chromium.launch(**chromium_choice(), args=OFFLINE) as browser:
        yield browser


@pytest.fixture
def page(chromium):
    with chromium.new_context(viewport={"width": 360, "height": 700}) as context:
        yield context.new_page()


def test_text_stays_text_and_the_page_asks_for_nothing(report, page):
    markup = "<img src=x> {{ 7 * 7 }}"
    made = report(reviews_of("Kettle", 1, 1, FIRE) + reviews_of("Kettle", 1, 5, QUICK), "--product", markup + "U" * 200)
    address, requests, complaints = (made.folder / "index.html").as_uri(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(address)
    assert page.locator(".product h3").text_content() == markup + "U" * 200
    assert (requests, complaints, page.locator("img").count()) == ([address], [], 0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_search_narrows_the_page_and_its_print(report, page):
    made = report(reviews_of("Crème brûlée", 1, 5) + reviews_of("Kettle", 1, 1, LEAKS))
    page.goto((made.folder / "index.html").as_uri())
    page.get_by_label("Find a product").fill("BRULEE creme")
    assert page.locator(".product:visible h3, .index tbody th:visible").all_text_contents() == ["Crème brûlée"] * 2
    page.emulate_media(media="print")
    assert page.locator("#attention").is_hidden()
    page.emulate_media(media="screen")
    page.locator("#attention").get_by_role("link", name="Kettle").click()
    assert page.locator(".product:target h3").inner_text() == "Kettle"
    assert page.locator(".product:visible").count() == 2
