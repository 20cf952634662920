"""The page ends ranked wherever the server has been: away, starting, idle, killed, or not what it should be."""

import contextlib
import signal

import pytest
from playwright.sync_api import expect

from reviewrank.address import chosen_port
from reviewrank.client import is_free, stop_server
from reviewrank.command_name import real_command
from reviewrank.install.launcher.host_files import script_path
from tests.support import servers
from tests.support.browser import Browser, wait_for_state
from tests.support.living_shop import URL, add_reviews, cards, expect_ranked, ids, page_of, review, reviews, shown
from tests.support.offline_chromium import launch_chromium, set_default_port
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


def test_a_slow_server_is_called_slow_and_is_asked_until_it_answers(browser, start_server):
    server = start_server()
    browser.configure(port=server.port)
    browser.ask_background(type="status")
    worker = browser.context.service_workers[-1]
    worker.evaluate("{ const real = AbortSignal.timeout; AbortSignal.timeout = () => real(globalThis.wait ?? 6e4) }")
    worker.evaluate("globalThis.wait = 100")
    server.process.send_signal(signal.SIGSTOP)
    try:
        page = expect_problem(browser, "slow", "slow to answer")
    finally:
        worker.evaluate("delete globalThis.wait")
        server.process.send_signal(signal.SIGCONT)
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


def test_the_server_is_started_while_a_page_that_may_have_reviews_is_loading(browser_with_launcher, free_port):
    browser = browser_with_launcher
    browser.configure(offSites=["www.amazon.de"])
    browser.open(page_of([]), URL.replace(".com", ".de"), "off")
    browser.open(page_of([]), "https://www.amazon.com/s?k=phone", "no-reviews")
    assert [request.url for request in browser.requests if "/v1/" in request.url] == []

    held = []
    browser.context.route("**/slow.js", lambda route: held.append(route))
    browser.files[URL] = '<script src="/slow.js"></script>'
    page = browser.context.new_page()
    page.goto(URL, wait_until="commit")
    wait_until(lambda: page.evaluate("1") and held and not is_free(free_port))
    assert page.evaluate("document.readyState") == "loading"
    held[0].abort()


def test_on_windows_the_launcher_does_not_wait_for_the_connection_to_be_refused(browser_with_launcher, free_port):
    browser = browser_with_launcher
    browser.context.service_workers[-1].evaluate("void (chrome.runtime.getPlatformInfo = async () => ({os: 'win'}))")
    held = []
    browser.context.route("**/v1/health", lambda route: held.append(route))
    browser.console.evaluate("void chrome.runtime.sendMessage({type: 'status'})")
    wait_until(lambda: browser.console.evaluate("1") and held and not is_free(free_port))
    held[0].abort()


def test_the_first_run_page_tells_of_an_idle_exit_and_still_leads_to_the_sample_shop(
    browser_with_launcher, reviewrank, free_port
):
    reviewrank("setup", "--idle-minutes", 0.1)
    welcome = browser_with_launcher.open_own("dist/welcome.html")
    welcome.get_by_text("The server is running").wait_for()
    welcome.get_by_text("The server has stopped for now").wait_for()
    assert is_free(free_port)
    welcome.get_by_role("link", name="Try the sample shop").click()
    welcome.wait_for_url(f"http://127.0.0.1:{free_port}/demo")
    wait_for_state(welcome, "ranked")


def test_changing_the_port_leaves_one_server_and_the_commands_know_where(browser_with_launcher, reviewrank, free_port):
    options = browser_with_launcher.open_own("dist/options.html")
    options.get_by_text("The server is running").wait_for()
    ports = [free_port, servers.free_port(), servers.free_port()]
    try:
        for port in ports[1:]:
            options.get_by_role("spinbutton", name="Port").fill(str(port))
            options.keyboard.press("Enter")
            wait_until(lambda port=port: browser_with_launcher.stored_settings() == {"port": port})
        wait_until(lambda: list(map(is_free, ports)) == [True, True, False])
        assert chosen_port() == ports[-1]
        assert f"is running on port {ports[-1]}" in reviewrank("doctor").stdout
    finally:
        options.close()
        for port in ports:
            stop_server(port)


def test_a_command_that_is_not_on_path_is_named_by_its_path_but_not_to_the_shop(
    playwright, reviewrank, user_folder, home, free_port, monkeypatch, tmp_path
):
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        reviewrank("setup")
        command = real_command()
    set_default_port(home / "extension", free_port)
    with launch_chromium(playwright, tmp_path / "profile without a launcher", home / "extension") as context:
        browser = Browser(context)
        page = expect_problem(browser, "not-running", "from the toolbar")
        assert command not in problem_line(page)
        expect(browser.open_popup(page).get_by_role("status")).to_contain_text(f"{command} serve")
