"""The server's process: its port, how it ends, and what it keeps."""

import contextlib
import http.client
import json
import platform
import re
import select
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from reviewrank.api.listening import listen
from tests.support.servers import (
    REVIEW,
    TRACING_IMPORTS,
    http_answer,
    imported_modules,
    other_program,
    running_server,
    wait_until,
)


def test_it_listens_on_loopback_only(free_port):
    with listen(free_port) as listener:
        assert listener.getsockname() == ("127.0.0.1", free_port)


def test_a_second_server_says_that_one_is_running(server, reviewrank):
    result = reviewrank("serve", "--port", server.port)
    assert result.exit_code == 1
    assert f"already running on port {server.port}" in result.stderr


@pytest.mark.parametrize("command", ["serve", "stop", "demo"])
@pytest.mark.parametrize(
    "answer",
    [b"", b"SSH-2.0\r\n", http_answer([]), http_answer({"service": "other", "version": "1", "model": "m"})],
    ids=["silence", "not HTTP", "other JSON", "other service"],
)
def test_a_taken_port_is_a_clear_error(reviewrank, command, answer):
    with other_program(answer) as port:
        result = reviewrank(command, "--port", port)
    assert result.exit_code == 1
    assert f"Another program is using port {port}" in result.stderr


def test_stop_frees_the_port_for_the_next_server(start_server, reviewrank):
    first = start_server()
    assert reviewrank("stop", "--port", first.port).stdout == "Stopped.\n"
    assert start_server(first.port).get("/v1/health")[0] == 200
    assert first.process.wait(60) == 0


def test_stop_with_no_server_is_no_error(reviewrank, free_port):
    result = reviewrank("stop", "--port", free_port)
    assert (result.exit_code, result.stdout) == (0, f"No server is running on port {free_port}.\n")


def test_a_ranking_that_has_begun_is_answered_before_the_server_ends(start_server, reviewrank):
    server = start_server()
    page = [{"id": str(n), "text": f"Part {n} broke after {n} days."} for n in range(100)]
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", "/v1/rank", json.dumps({"reviews": page}), {"Content-Type": "application/json"})
        assert reviewrank("stop", "--port", server.port).exit_code == 0
        assert len(json.load(connection.getresponse())["order"]) == len(page)
    assert server.process.wait(60) == 0
    assert "Traceback" not in server.log.read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals to send.")
def test_a_signal_ends_it_tidily(start_server):
    server = start_server()
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(60) == 0
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize(
    "sent",
    [b"", b"GET /v1/hea", b"POST /v1/rank HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"],
    ids=["nothing", "half a head", "half a body"],
)
def test_stalled_connections_hold_up_nothing(server, sent):
    with contextlib.ExitStack() as stack:
        for _ in range(150):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(sent)
        assert server.get("/v1/health")[0] == 200
        assert server.rank(REVIEW)["order"] == [REVIEW["id"]]


def test_passive_health_checks_do_not_keep_it_running(start_server):
    server = start_server(options=["--idle-minutes", "0.05"])

    def has_ended():
        with contextlib.suppress(ConnectionError):
            assert server.get("/v1/health?passive")[1]["exits_when_idle"]
        return server.process.poll() == 0

    wait_until(has_ended)


def test_an_idle_server_exits_though_a_browser_keeps_its_connection_open(start_server):
    server = start_server(options=["--idle-minutes", "0.05"])
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET", "/v1/health")
        connection.getresponse().read()
        assert server.process.wait(60) == 0


def test_long_rankings_do_not_hold_up_a_health_check(start_server):
    server = start_server()
    page = [{"id": str(n), "text": " ".join(f"Part {n}-{m} broke." for m in range(200))} for n in range(1000)]
    with contextlib.ExitStack() as stack:
        connections = [http.client.HTTPConnection("127.0.0.1", server.port) for _ in range(6)]
        for connection in map(stack.enter_context, map(contextlib.closing, connections)):
            connection.request("POST", "/v1/rank", json.dumps({"reviews": page}), {"Content-Type": "application/json"})
        assert server.get("/v1/health")[0] == 200
        answered, _, _ = select.select([connection.sock for connection in connections], [], [], 0)
    assert answered == []


def test_review_text_reaches_neither_the_log_nor_the_data_folder(start_server, home):
    server = start_server()
    server.rank({"id": "a", "text": "private " * 200_000})
    server.post("/v1/rank", b'{"reviews": [{"id": "a", "text": "private')
    assert "private" not in server.log.read_text()
    assert list(home.iterdir()) == []


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Memory is read from /proc, and given back by glibc.")
def test_the_memory_that_large_pages_took_is_given_back(start_server):
    server = start_server()
    page = [{"id": str(number), "text": REVIEW["text"].ljust(4000)} for number in range(500)]
    with ThreadPoolExecutor() as tabs:
        list(tabs.map(lambda _: server.rank(*page), range(4)))
    status = Path(f"/proc/{server.process.pid}/status")
    wait_until(lambda: int(re.search(r"VmRSS:\s*(\d+) kB", status.read_text())[1]) < 220_000, 20)


def test_serving_imports_nothing_for_training_or_reading_files(home, tmp_path):
    with running_server(home, tmp_path / "log", command=TRACING_IMPORTS) as server:
        server.rank(REVIEW)
    imported = imported_modules(server.log.read_text())
    assert "numpy" in imported
    assert not imported & {"reviewrank_model.training", "reviewrank_model.evaluation", "reviewrank_model.reading"}
    assert not imported & {"duckdb", "matplotlib", "nltk", "rich", "scipy", "sklearn", "torch"}
