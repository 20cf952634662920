"""The bar's "What goes wrong" and "What people like"."""

import pytest
from playwright.sync_api import expect

from tests.support.varied_shop import (
    CAROUSEL,
    DARK,
    LIGHT,
    RECURRING,
    accessibility_faults,
    bar,
    by_keyboard,
    by_mouse,
    card,
    findings,
    highlighted,
    only,
    open_shop,
    panel,
    reply_to,
    showing,
    status,
)

SIDES = {"negative": "What goes wrong", "positive": "What people like"}


def found(server, polarity, reviews=RECURRING):
    """The server's findings, each as its quotes by review."""
    return [
        {mention["id"]: mention["quote"] for mention in finding["mentions"]}
        for finding in reply_to(server, reviews)["findings"]
        if finding["polarity"] == polarity
    ]


def commonest_complaint(server):
    quotes = max(found(server, "negative"), key=len)
    assert len(quotes) > 1
    return quotes


def headline(quotes):
    return next(iter(quotes.values())).rstrip(".,")


def line(page, quotes):
    return findings(page).filter(has_text=headline(quotes))


@pytest.mark.parametrize("polarity", SIDES)
def test_each_side_shows_three_findings_until_opened_and_tab_leads_on_to_the_rest(browser, server, polarity):
    page = open_shop(browser, RECURRING)
    expected, lines = found(server, polarity), findings(page, SIDES[polarity])
    assert len(expected) > 3
    expect(lines.locator(".quote")).to_have_text([headline(quotes) for quotes in expected[:3]])

    by_keyboard(page.get_by_role("group", name=SIDES[polarity]).get_by_role("button", name=f"All {len(expected)}"))

    for index, quotes in enumerate(expected):
        page.keyboard.press("Tab")
        expect(lines.nth(index)).to_be_focused()
        expect(lines.nth(index)).to_contain_text(f"{headline(quotes)} {len(quotes)} review")


@pytest.mark.parametrize("use", [by_mouse, by_keyboard])
def test_a_finding_shows_its_reviews_with_the_clause_marked(browser, server, use):
    page = open_shop(browser, RECURRING)
    everything, quotes = showing(page), commonest_complaint(server)
    markup = page.locator("[data-hook=review-body]").evaluate_all("all => all.map((body) => body.outerHTML)")

    use(line(page, quotes))

    assert showing(page) == [name for name in everything if name in quotes]
    assert highlighted(page) == {name: [quote] for name, quote in quotes.items()}
    expect(status(page)).to_have_text(f"Showing the {len(quotes)} reviews that say this.")
    assert page.locator("[data-hook=review-body]").evaluate_all("all => all.map((body) => body.outerHTML)") == markup

    use(bar(page).get_by_role("button", name="Show all"))

    assert (showing(page), highlighted(page)) == (everything, {})
    expect(line(page, quotes)).to_be_focused()


def test_a_clause_is_marked_across_the_shops_own_markup(browser, server):
    def marked_up(*review):
        return card(*review).replace(" battery ", " <b>bat<i>tery</i></b>\n    ")

    page = open_shop(browser, RECURRING, card=marked_up)
    quotes = commonest_complaint(server)
    line(page, quotes).click()
    assert {name: " ".join("".join(pieces).split()) for name, pieces in highlighted(page).items()} == quotes


def test_a_clause_is_marked_in_japanese(browser):
    text = "先月買いました。バッテリーが半日で切れてしまいます。画面はとても明るくて見やすいです。"
    page = open_shop(browser, only("thanks", "nice") | {"japanese": (2, text)})
    findings(page).filter(has_text="バッテリー").click()
    assert "".join(highlighted(page)["japanese"]).rstrip("。") == "バッテリーが半日で切れてしまいます"


def test_a_chosen_finding_takes_in_new_reviews_and_a_second_click_ends_it(browser, server):
    page = open_shop(browser, RECURRING)
    line(page, commonest_complaint(server)).click()
    late = card("late", 2, "My battery is empty by noon, even with light use.")
    page.eval_on_selector("#list", "(list, html) => list.insertAdjacentHTML('beforeend', html)", late)
    expect(bar(page)).to_contain_text(f"{len(RECURRING) + 1} reviews ranked")
    assert "late" in showing(page)
    assert "thanks" not in showing(page)
    page.get_by_role("group", name="What goes wrong").get_by_role("button", pressed=True).click()
    assert len(showing(page)) == len(RECURRING) + 1


def test_reviews_that_the_shop_hides_are_neither_counted_nor_quoted(browser, server):
    quotes = commonest_complaint(server)
    first, *rest = quotes
    page = open_shop(browser, RECURRING, style=f"#list:not(.all) :is(#{first}, #report) {{ display: none }}")
    expect(findings(page).filter(has_text=quotes[rest[0]].rstrip(".,"))).to_contain_text(f" {len(rest)} review")
    expect(bar(page)).not_to_contain_text(headline(quotes))
    expect(bar(page)).not_to_contain_text("melted")
    page.evaluate("list.className = 'all'")
    expect(line(page, quotes)).to_contain_text(f" {len(quotes)} reviews")


def test_a_headline_is_in_a_language_that_the_shopper_reads_where_one_is(browser):
    reviews = only("thanks") | {
        "german": (2, "Der Akku ist jeden Tag schon mittags leer."),
        "french": (2, "La batterie est vide tous les jours dès midi."),
        "english": (2, "The battery is empty by noon every day, and I do not even use it all that much."),
    }
    first = findings(open_shop(browser, reviews)).first
    expect(first).to_contain_text("3 reviews")
    expect(first).to_contain_text("The battery is empty")


def test_a_side_with_no_finding_says_so(browser):
    page = open_shop(browser, only("thanks", "happy", "commuter"))
    expect(page.get_by_role("group", name="What goes wrong")).to_contain_text("No specific complaint")
    expect(findings(page, "What people like").first).to_be_visible()
    expect(bar(page)).not_to_contain_text("Main drawback")


@pytest.mark.parametrize("style", [LIGHT, DARK], ids=["light", "dark"])
def test_in_a_narrow_window_a_safety_report_comes_first_and_whole(browser, style):
    report = "On the third night the supplied charger got so hot that it melted into the socket and burned my hand"
    page = open_shop(browser, RECURRING | {"report": (5, report)}, style=style)
    page.set_viewport_size({"width": 320, "height": 2000})
    first = findings(page).first
    expect(first).to_contain_text("Safety report")
    assert first.locator(".quote").evaluate("q => q.scrollWidth <= q.clientWidth && q.scrollHeight <= q.clientHeight")
    first.click()
    assert accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_in_a_fixed_list_a_finding_opens_the_panel_with_the_clauses_marked(browser, server):
    page = open_shop(browser, RECURRING, style=LIGHT + CAROUSEL)
    quotes = commonest_complaint(server)
    line(page, quotes).click()
    expect(panel(page).locator("ol > li")).to_have_count(len(quotes))
    assert sorted(panel(page).locator("mark").all_text_contents()) == sorted(quotes.values())
    expect(panel(page).get_by_role("status")).to_contain_text(headline(quotes))
    assert showing(page) == list(RECURRING)
