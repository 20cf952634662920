"""The page ends ranked wherever the server has been: away, starting, idle, killed, or not what it should be."""

import contextlib
import signal
import socket

import pytest

from reviewrank.client import stop_server
from reviewrank.install.launcher.host_files import script_path
from tests.support.browser import wait_for_state
from tests.support.living_shop import URL, add_reviews, cards, expect_ranked, ids, page_of, review, reviews, shown
from tests.support.servers import http_answer, other_program, wait_until


def problem_line(page):
    return page.evaluate("document.querySelector('reviewrank-problem').shadowRoot.textContent")


def expect_problem(browser, kind, advice):
    """The reviews are as the shop had them under a line that says what to do, and the popup is told the same."""
    page = browser.open(page_of(reviews(5)), URL, "offline" if kind == "not-running" else "error")
    assert [(r["id"], r["score"], r["badges"]) for r in shown(page)] == [(name, None, []) for name in ids(reviews(5))]
    assert advice in problem_line(page)
    assert browser.ask_background(type="tab-status", tabId=browser.tab_id(page))["problem"]["kind"] == kind
    assert browser.rank_requests() == []
    return page


@contextlib.contextmanager
def request_held_by(server, browser):
    """The request to rank that the block causes reaches a server that is stopped, and so stays unanswered."""
    held = []
    with browser.context.route(f"{server.url}/v1/rank", lambda route: held.append(route), times=1):
        yield
        wait_until(lambda: browser.console.evaluate("1") and held)
        server.process.send_signal(signal.SIGSTOP)
        held[0].continue_()


def is_free(port):
    """Connecting to find out would keep an idle server awake."""
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def suspend_worker(browser):
    session = browser.context.new_cdp_session(browser.console)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    session.detach()


def test_without_a_launcher_the_page_ranks_once_a_server_appears(browser, start_server, free_port):
    browser.configure(port=free_port)
    page = expect_problem(browser, "not-running", "reviewrank serve")
    line = page.query_selector("reviewrank-problem")
    add_reviews(page, [review(9)])
    asked = len(browser.requests)
    wait_until(lambda: page.evaluate("1") and len(browser.requests) > asked + 1)
    assert line.evaluate("line => line.isConnected")

    expect_ranked(page, start_server(free_port), [*reviews(5), review(9)])
    assert page.locator("reviewrank-problem").count() == 0
    assert len(browser.rank_requests()) == 1


@pytest.mark.parametrize(
    "answer",
    [b"HTTP/1.0 404 Not Found\r\n\r\n<h1>Not found</h1>", http_answer({"service": "printer"}), http_answer(None)],
    ids=["web page", "other service", "null"],
)
def test_another_program_on_the_port_is_sent_no_review(browser, server, answer):
    with other_program(answer) as port:
        browser.configure(port=port)
        page = expect_problem(browser, "port-taken", "port")
    browser.configure(port=server.port)
    expect_ranked(page, server, reviews(5))


def test_a_server_of_another_version(browser):
    with other_program(http_answer({"service": "reviewrank", "version": "99.0.0", "model": "future"})) as port:
        browser.configure(port=port)
        expect_problem(browser, "version-mismatch", "version")


def test_a_damaged_model_and_its_mending(browser, damaged_model, start_server, reviewrank):
    server = start_server()
    browser.configure(port=server.port)
    page = expect_problem(browser, "damaged-model", "reviewrank model")
    assert reviewrank("model", "rollback").exit_code == 0
    expect_ranked(page, server, reviews(5))


def test_the_sample_shop_is_ranked_by_the_server_that_shows_it(browser, server, free_port):
    browser.configure(port=free_port)
    page = browser.open(url=f"{server.url}/demo")
    assert page.locator("[data-reviewrank-score]").count() > 5


def test_the_page_recovers_from_a_server_killed_in_mid_request(browser, start_server):
    server = start_server()
    browser.configure(port=server.port)
    page = browser.open(page_of(reviews(5)), URL)
    with request_held_by(server, browser):
        add_reviews(page, [review(9)])
    server.kill()
    wait_for_state(page, "offline")
    assert ids(shown(page)) == ids([*reviews(5), review(9)])
    expect_ranked(page, start_server(server.port), [*reviews(5), review(9)])


def test_the_page_recovers_from_a_suspended_worker(browser, start_server):
    server = start_server()
    browser.configure(port=server.port)
    page = browser.open(page_of(reviews(5)), URL)
    suspend_worker(browser)
    add_reviews(page, [review(5)])
    expect_ranked(page, server, reviews(6))

    with request_held_by(server, browser):
        add_reviews(page, [review(6)])
    suspend_worker(browser)
    server.process.send_signal(signal.SIGCONT)
    expect_ranked(page, server, reviews(7))


@pytest.fixture
def browser_with_launcher(start_browser, reviewrank, user_folder, free_port):
    assert reviewrank("setup").exit_code == 0
    try:
        with start_browser(free_port, everywhere=False, profile=user_folder / ".config" / "chromium") as browser:
            assert "model" in browser.ask_background(type="status")  # The first-run page has started a server.
            browser.reset()
            stop_server(free_port)
            yield browser
    finally:
        stop_server(free_port)


def test_the_launcher_starts_one_server_for_all_tabs_and_again_after_it_idles(
    browser_with_launcher, server, reviewrank, free_port, tmp_path
):
    launches = tmp_path / "launches"
    script_path().write_text(script_path().read_text().replace("\nexec ", f"\necho launch >> '{launches}'\nexec "))
    tabs = [browser_with_launcher.open(page_of([]), URL, "no-reviews") for _ in range(4)]
    for tab in tabs:
        tab.evaluate("void (new BroadcastChannel('load').onmessage = ({data}) => list().append(parse(data)))")
    assert not launches.exists()
    tabs[0].evaluate("html => new BroadcastChannel('load').postMessage(html)", cards(reviews(5)))
    for tab in tabs:
        expect_ranked(tab, server, reviews(5))
    assert launches.read_text().split() == ["launch"]

    assert reviewrank("setup", "--idle-minutes", 0.04).exit_code == 0
    stop_server(free_port)
    for number in (5, 6):
        wait_until(lambda: is_free(free_port))
        add_reviews(tabs[0], [review(number)])
        expect_ranked(tabs[0], server, reviews(number + 1))
