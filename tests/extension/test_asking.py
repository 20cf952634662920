"""The bar's field for asking the reviews a question."""

from playwright.sync_api import expect

from tests.support.living_shop import URL
from tests.support.servers import wait_until
from tests.support.varied_shop import (
    CAROUSEL,
    LIGHT,
    RECURRING,
    ask,
    bar,
    card,
    findings,
    highlighted,
    open_shop,
    panel,
    reply_to,
    shop,
    showing,
    status,
)

QUESTION = "how are the photos?"
LISTENING = """<script>
window.heard = [];
for (const type of ['keydown', 'keypress', 'keyup', 'beforeinput', 'input', 'change', 'paste']) {
  addEventListener(type, (event) => { heard.push(type); event.preventDefault() }, true);
}
</script>"""
# All that a script of the shop's can read, through every open shadow root and every frame.
READABLE = """() => {
  const read = (root) => [root.innerHTML, ...[...root.querySelectorAll('*')].flatMap((element) => [
    element.value ?? '',
    ...(element.shadowRoot ? read(element.shadowRoot) : []),
    ...(element.contentDocument ? read(element.contentDocument.documentElement) : []),
  ])];
  const pages = [document, ...Array.from(window, (frame) => frame.document)];
  return pages.flatMap((page) => read(page.documentElement)).join();
}"""


def answers(server, question=QUESTION, reviews=RECURRING):
    """The server's order, and the clauses that answer, by review."""
    reply = reply_to(server, reviews, query=question)
    quotes = {name: [entry["answer"]] for name, entry in reply["reviews"].items() if entry["answer"]}
    assert quotes
    return reply["order"], quotes


def test_a_question_orders_the_reviews_and_marks_the_answers_until_escape(browser, server):
    page = open_shop(browser, RECURRING)
    before, (order, quotes) = showing(page), answers(server)

    ask(page, QUESTION)

    expect(status(page)).to_contain_text(f"{len(quotes)} review")
    assert showing(page)[: len(quotes)] == order[: len(quotes)]
    assert sorted(showing(page)) == sorted(before)
    assert highlighted(page) == quotes
    expect(bar(page).get_by_role("button", pressed=True)).to_have_count(0)

    page.keyboard.press("Escape")

    expect(status(page)).to_be_empty()
    assert (showing(page), highlighted(page)) == (before, {})
    assert [request.get("query") for request in browser.rank_requests()] == [None, QUESTION]


def test_when_nobody_mentions_it_the_bar_says_so_and_the_order_stays(browser):
    page = open_shop(browser, RECURRING)
    before = showing(page)
    ask(page, "does it taste of vanilla?")
    expect(status(page)).to_have_text("None of these reviews seems to mention it.")
    assert (showing(page), highlighted(page)) == (before, {})


def test_an_answer_that_the_shop_hides_does_not_count(browser, server):
    hidden = ", ".join(f"#{name}" for name in answers(server)[1])
    page = open_shop(browser, RECURRING, style=f"{hidden} {{ display: none }}")
    ask(page, QUESTION)
    expect(status(page)).to_have_text("None of these reviews seems to mention it.")


def test_the_shops_scripts_neither_hear_the_keys_nor_find_the_question(browser):
    page = browser.open(shop(RECURRING).replace("<title>", f"{LISTENING}<title>"), URL)
    ask(page, "photos / zebras?")
    expect(status(page)).not_to_be_empty()
    assert browser.rank_requests()[-1]["query"] == "photos / zebras?"
    assert page.evaluate("heard") == []
    readable = page.evaluate(READABLE)
    assert "Ask the reviews" in readable
    assert "zebras" not in readable


def test_tab_reaches_the_field_and_leaves_it_under_a_strict_content_security_policy(browser):
    policy = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'">"""
    page = browser.open(shop(RECURRING).replace("<title>", f"{policy}<title>"), URL, state=None)
    more = page.get_by_role("group", name="What goes wrong").get_by_role("button").first
    more.focus()
    wait_until(lambda: page.evaluate("1") and len(page.frames) > 1)
    page.keyboard.press("Shift+Tab")
    page.keyboard.type(QUESTION)
    page.keyboard.press("Enter")
    expect(status(page)).to_contain_text("first")
    page.keyboard.press("Tab")
    expect(more).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    expect(bar(page).get_by_role("search")).not_to_contain_class("focused")


def test_a_sort_a_finding_or_the_clear_button_ends_the_question(browser):
    page = open_shop(browser, RECURRING)
    controls = [bar(page).get_by_role("button", name=name) for name in ("Clear the question", "Most helpful")]
    for control in [*controls, findings(page).first]:
        ask(page, QUESTION)
        expect(status(page)).to_contain_text("mention")
        control.click()
        expect(status(page)).not_to_contain_text("mention")
        expect(bar(page).get_by_text("Ask the reviews")).to_be_visible()


def test_a_question_holds_for_new_reviews_and_keeps_an_answer_from_folding(browser):
    browser.configure(fold=True)
    page = open_shop(browser, RECURRING)
    ask(page, QUESTION)
    expect(status(page)).to_contain_text("first")
    late = card("late", 5, "Nice photos.")
    page.eval_on_selector("#list", "(list, html) => list.insertAdjacentHTML('beforeend', html)", late)
    wait_until(lambda: "late" in highlighted(page))
    assert "late" in showing(page)


def test_the_field_still_works_after_the_shop_removes_the_bar(browser):
    page = open_shop(browser, RECURRING)
    ask(page, "does it taste of vanilla?")
    expect(status(page)).to_contain_text("None")
    page.evaluate("document.querySelector('reviewrank-bar').remove()")
    ask(page, QUESTION)
    expect(status(page)).to_contain_text("first")


def test_a_question_that_the_server_refuses_leaves_the_ranking(browser, server):
    page = open_shop(browser, RECURRING)
    before = showing(page)
    with browser.context.route(f"{server.url}/v1/rank", lambda route: route.fulfill(status=400, json={}), times=1):
        ask(page, QUESTION)
        expect(status(page)).to_have_text("The server could not answer that question.")
    assert showing(page) == before


def test_in_a_fixed_list_the_answers_open_in_the_panel(browser, server):
    page = open_shop(browser, RECURRING, style=LIGHT + CAROUSEL)
    order, quotes = answers(server)
    ask(page, QUESTION)
    expect(panel(page).locator("mark")).to_have_text([quotes[name][0] for name in order[: len(quotes)]])
    expect(panel(page).locator("ol > li").first).to_contain_text(RECURRING[order[0]][1])
    page.keyboard.press("Escape")
    expect(panel(page)).to_be_hidden()
    assert showing(page) == list(RECURRING)
