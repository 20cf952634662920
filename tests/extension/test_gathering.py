"""“Get more reviews” uses the shop's own controls, and nothing else."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.support import living_shop
from tests.support.living_shop import best_first, ids, in_sight
from tests.support.paged_shop import (
    Reply,
    add_pages,
    cards,
    expect_count,
    expect_status,
    gather,
    gather_button,
    page_number,
    pager,
    reviews,
    running_shop,
    scripted_pages,
    shop_page,
)

COMPLETE = "No more were found."
SIGN_IN = "the shop asks you to sign in"
CHALLENGE = "not a robot"
FAILED = "a page failed to load"
SIGN_IN_FORM = '<h1>Welcome back</h1><form><input name="user"><input type="password"></form>'
TALL = "<style>body { padding: 900px 0 } li { min-height: 200px }</style>"
BAR_TOP = "document.querySelector('reviewrank-bar').getBoundingClientRect().top"
SHOW_MORE = """<button id="more" onclick="setTimeout(() => {
  list().append(parse(pages.splice(1, 1)[0]));
  list().lastChild.scrollIntoView();
  list().lastChild.querySelector('button').focus();
  this.hidden = pages.length === 1;
}, 100)">Show more</button>"""
# As widgets do, it empties its list while it waits, and then scrolls to the top of it.
WIDGET_PAGER = """<div class="pagination"><button id="back" onclick="turn(-1)" disabled>‹</button>
<button id="on" onclick="turn(1)">›</button></div><script>
let at = 0;
function turn(by) {
  at += by;
  list().replaceChildren();
  history.pushState(null, '', `?page=${at + 1}`);
  setTimeout(() => {
    list().append(parse(pages[at]));
    list().scrollIntoView();
    [item('back').disabled, item('on').disabled] = [at === 0, at === pages.length - 1];
  }, 300);
}</script>"""


@pytest.fixture
def shop():
    with running_shop() as running:
        yield running


def visit(browser, shop, html=None, path="/phone"):
    if html:
        shop.pages[path] = html
    return browser.open(url=shop.url + path)


def test_a_pager_is_fetched_on_the_click_alone_and_the_page_stays(browser, shop, server):
    add_pages(shop, 3)
    shop.pages["/phone"] = Reply(shop.pages["/phone"] + TALL, headers={"Set-Cookie": "session=ada"})
    shop.pages["/phone?page=2"] += '<img src="/pixel"><script src="/code"></script><iframe src="/frame"></iframe>'
    page = visit(browser, shop)
    gather_button(page).scroll_into_view_if_needed()
    top = page.evaluate(BAR_TOP)
    assert shop.asked() == ["/phone"]

    gather(page, f"Added 8 reviews. {COMPLETE}", 12)
    assert shop.asked() == ["/phone", "/phone?page=2", "/phone?page=3"]
    assert shop.requests[2].time - shop.requests[1].time > 0.5, "a pause"
    assert shop.requests[2].cookie == "session=ada"
    assert (page.url, page.evaluate("pressed"), page.evaluate(BAR_TOP)) == (shop.url + "/phone", [], top)
    assert in_sight(page, ".entry") == best_first(server, reviews(4))
    expect(gather_button(page)).to_be_hidden()


def test_gathered_reviews_are_ranked_counted_and_read_as_text(browser, shop, server):
    texts = ["The battery died after two days and will not charge.", "After a week the battery died completely."]
    faults = [
        {"id": f"f{i}", "title": f"<img src=x> Café {i}", "text": text, "rating": 1, "date": f"{i + 2} days ago •"}
        for i, text in enumerate(texts)
    ]
    shop.pages["/phone?page=2"] = Reply(shop_page(faults + reviews(2, first=8)), encoding="windows-1252")
    page = visit(browser, shop, Reply(shop_page(reviews(4), pager("?page=2")), encoding="windows-1252"))
    gather(page, COMPLETE, 8)

    page.get_by_role("button", name="Read all, with 4 from other pages").click()
    entries = page.locator("reviewrank-bar dialog li")
    everything = reviews(4) + faults + reviews(2, first=8)
    titles = {entry["id"]: entry["title"] for entry in everything}
    expect(entries.locator("> h3")).to_have_text([titles[name] for name in best_first(server, everything)])
    fault = entries.filter(has_text=texts[0])
    expect(fault.locator(".stars")).to_have_text("1 ★")
    expect(fault.locator(".source")).to_have_text("2 days ago · From another page")
    page.keyboard.press("Escape")

    page.locator("reviewrank-bar .entries > button[aria-pressed]").filter(has_text="battery died").first.click()
    expect(entries.filter(has_text="battery died").locator("mark")).to_have_count(2)


def test_a_button_is_pressed_and_the_shopper_stays_put(browser, shop):
    page = visit(browser, shop, shop_page(reviews(4), SHOW_MORE + scripted_pages(3) + TALL))
    gather_button(page).scroll_into_view_if_needed()
    top = page.evaluate(BAR_TOP)
    gather(page, f"Added 8 reviews. {COMPLETE}", 12)
    assert page.evaluate("pressed") == ["Show more"] * 2
    assert page.evaluate(BAR_TOP) == pytest.approx(top, abs=1)
    assert page.evaluate("document.activeElement.localName") == "reviewrank-bar"
    expect(page.locator("reviewrank-bar .read-all")).to_be_hidden()


def test_a_widgets_pager_is_turned_and_turned_back(browser, shop):
    page = visit(browser, shop, shop_page(reviews(4), WIDGET_PAGER + scripted_pages(3) + TALL))
    gather_button(page).scroll_into_view_if_needed()
    top = page.evaluate(BAR_TOP)
    gather(page, f"Added 8 reviews. {COMPLETE}", 12)
    assert page.evaluate("pressed") == ["›", "›", "‹", "‹"]
    assert sorted(in_sight(page, ".entry")) == ids(reviews(4))
    page.wait_for_url(shop.url + "/phone")
    assert page.evaluate(BAR_TOP) == pytest.approx(top, abs=1)


def test_pages_that_the_shop_only_hides_are_counted_once_gathered(browser, shop):
    script = """<nav><button onclick="show(0)">1</button> <button onclick="show(1)">2</button></nav><script>
    function show(at) {
      document.querySelectorAll('.entry').forEach((entry, i) => { entry.hidden = i >> 2 !== at; });
      document.querySelectorAll('nav button').forEach((button, i) => { button.ariaCurrent = i === at; });
    } show(0)</script>"""
    page = visit(browser, shop, shop_page(reviews(8), script))
    expect_count(page, 4)
    gather(page, COMPLETE, 8)
    assert page.evaluate("pressed") == ["2", "1"]
    assert {len(request["reviews"]) for request in browser.rank_requests()} == {8}


def test_a_sheet_of_all_the_reviews_is_opened_and_closed_again(browser, shop):
    sheet = f"""<button onclick="item('sheet').showModal()">View all reviews</button>
    <dialog id="sheet"><ul>{cards(reviews(6, first=10))}</ul></dialog>"""
    page = visit(browser, shop, shop_page(reviews(4), sheet))
    gather(page, COMPLETE, 10)
    assert (page.evaluate("pressed"), page.evaluate("item('sheet').open")) == (["View all reviews"], False)


def test_a_fetched_page_whose_button_has_more_is_offered_and_goes_on_from_there(browser, shop):
    shop.pages["/phone/reviews"] = shop_page(page_number(4), SHOW_MORE + scripted_pages(2))
    page = visit(browser, shop, shop_page(reviews(4), '<a href="/phone/reviews">See all reviews</a>'))
    gather(page, "Added 4 reviews. For more, open the shop’s page of reviews", 8)
    with browser.context.expect_page() as opened:
        page.get_by_role("link", name="Open that page").click()
    expect_count(opened.value, 8)
    gather(opened.value, f"Added 4 reviews. {COMPLETE}", 12)


def test_a_link_whose_page_has_no_reviews_until_a_script_runs_is_pressed(browser, shop):
    shop.pages["/phone?page=2"] = shop_page([], SIGN_IN_FORM.replace("h1", "h3"))
    link = '<a href="?page=2" onclick="list().append(parse(pages[1])); this.remove()">Load more</a>'
    page = visit(browser, shop, shop_page(reviews(4), link + scripted_pages(2)))
    gather(page, COMPLETE, 8)
    assert page.url == shop.url + "/phone"


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (Reply(status=302, headers={"Location": "/account/signin"}), SIGN_IN),
        (Reply(SIGN_IN_FORM), SIGN_IN),
        (Reply(shop_page([], "<p>Sign in to see more reviews</p>")), SIGN_IN),
        (Reply(status=401), SIGN_IN),
        (Reply("<title>Just a moment...</title>", 403), CHALLENGE),
        (Reply('<form action="/validateCaptcha"><input></form>'), CHALLENGE),
        (Reply(SIGN_IN_FORM, 500), FAILED),
        (Reply(shop_page(page_number(3), pager("?page=4"), name="Acme Z5 phone case")), "not about this product"),
    ],
    ids=["redirect", "form", "notice", "401", "challenge", "captcha", "500", "another product"],
)
def test_it_stops_at_a_wall_or_an_error_and_says_so(browser, shop, reply, message):
    add_pages(shop, 4)
    shop.pages |= {"/phone?page=2": reply, "/account/signin": "<p>One moment"}
    page = visit(browser, shop)
    gather(page, message, 4)
    assert [path for path in shop.asked() if path.startswith("/phone")] == ["/phone", "/phone?page=2"]
    assert (page.url, page.evaluate("pressed")) == (shop.url + "/phone", [])


def test_a_failure_keeps_what_came_and_another_click_goes_on_from_there(browser, shop):
    add_pages(shop, 3)
    third, shop.pages["/phone?page=3"] = shop.pages["/phone?page=3"], Reply(status=503)
    page = visit(browser, shop)
    gather(page, f"Added 4 reviews. Stopped: {FAILED}", 8)
    expect(page.get_by_role("link", name="Open that page")).to_have_attribute("href", shop.url + "/phone?page=3")
    shop.pages["/phone?page=3"] = third
    gather(page, COMPLETE, 12)
    assert shop.asked().count("/phone?page=2") == 1


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("location.href = '/login'", SIGN_IN),
        ("item('wall').hidden = false", SIGN_IN),
        ("this.after(parse('<p>Something went wrong.</p>'))", FAILED),
    ],
    ids=["leaves", "opens a form", "fails"],
)
def test_a_button_that_brings_a_wall_or_an_error(browser, shop, script, message):
    html = f'<button onclick="{script}">Load more reviews</button><div id="wall" hidden><input type="password"></div>'
    page = visit(browser, shop, shop_page(reviews(4), html))
    gather(page, message, 4)
    assert (shop.asked(), page.evaluate("pressed")) == (["/phone"], ["Load more reviews"])


def test_no_other_origin_is_asked_by_a_link_or_a_redirect(browser, shop):
    with running_shop() as other:
        add_pages(other, 2)
        shop.pages["/phone?page=2"] = Reply(status=302, headers={"Location": f"{other.url}/phone?page=2"})
        gather(visit(browser, shop, shop_page(reviews(4), pager("?page=2"))), "led to another site", 4)
        page = visit(browser, shop, shop_page(reviews(4), pager(f"{other.url}/phone?page=2")))
        expect(gather_button(page)).to_be_hidden()
        assert other.asked() == []


def test_a_shop_that_ignores_the_page_number_is_not_asked_on_and_on(browser, shop):
    add_pages(shop, 5)
    shop.pages["/phone?page=3"] = shop_page(page_number(2), pager("?page=4"))
    gather(visit(browser, shop), COMPLETE, 8)
    assert "/phone?page=4" not in shop.asked()


def test_it_can_be_stopped_and_ends_when_turned_off(browser, shop):
    add_pages(shop, 25)
    page = visit(browser, shop)
    for stop in (page.get_by_role("button", name="Stop").click, lambda: browser.configure(offSites=["127.0.0.1"])):
        gather_button(page).click()
        expect_status(page, "so far")
        stop()
        expect(page.get_by_role("button", name="Stop")).to_be_hidden()
        asked = len(shop.requests)
        page.wait_for_timeout(1500)
        assert len(shop.requests) == asked < 25


def test_it_ends_at_a_hundred(browser, shop):
    add_pages(shop, 5, per_page=40)
    gather(visit(browser, shop), "Added 60 reviews. The limit is 100.", 100)
    assert shop.asked()[-1] == "/phone?page=3"


def test_a_page_with_a_strict_policy(browser, shop):
    add_pages(shop, 2)
    policy = {"Content-Security-Policy": "default-src 'none'; require-trusted-types-for 'script'"}
    gather(visit(browser, shop, Reply(shop.pages["/phone"], headers=policy)), COMPLETE, 8)


def test_critical_reviews_get_their_share_and_are_not_called_a_fair_sample(browser):
    address = "https://www.amazon.com/product-reviews/B000000001"
    for number, query in itertools.product((1, 2, 3), ("", "&filterByStar=critical")):
        some = reviews(30, first=30 * number + 100 * bool(query))
        html = living_shop.page_of(some, after=pager(f"?pageNumber={number + 1}{query}"))
        browser.files[f"{address}?pageNumber={number}{query}"] = html
    browser.files[f"{address}?filterByStar=critical"] = browser.files[f"{address}?pageNumber=1&filterByStar=critical"]
    page = browser.open(url=f"{address}?pageNumber=1")
    gather(page, "The limit is 100.", 100)
    expect(page.locator("reviewrank-bar .sample")).to_have_text(
        "Not a fair sample: 40 of these 100 came through a filter by stars."
    )
