"""Telling a free port, a slow server and another program apart."""

import socket
import threading

import pytest

from reviewrank import client
from tests.support.servers import http_answer

HEALTH = {"service": "reviewrank", "version": "1.0", "model": "m"}


@pytest.fixture
def listener(monkeypatch):
    """Holds a port as a server does while it loads, and answers nothing by itself."""
    monkeypatch.setattr(client, "PATIENCE_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening


def test_a_free_port_is_known_without_connecting(free_port, monkeypatch):
    """Windows would take two seconds to refuse the connection."""
    for name in ("connect", "connect_ex"):
        monkeypatch.setattr(socket.socket, name, lambda *_: pytest.fail("It connected."))
    assert client.ask_health(free_port) is None
    assert not client.stop_server(free_port)


def test_a_slow_reply_is_asked_for_again(listener):
    def answer_the_second():
        with listener.accept()[0], listener.accept()[0] as second:
            second.recv(2**16)
            second.sendall(http_answer(HEALTH))

    threading.Thread(target=answer_the_second, daemon=True).start()
    assert client.ask_health(listener.getsockname()[1]).model == "m"


@pytest.mark.parametrize("command", ["serve", "stop", "doctor"])
def test_no_reply_is_not_called_a_taken_port(listener, reviewrank, monkeypatch, command):
    monkeypatch.setattr(client, "PATIENCE_SECONDS", 0.05)
    result = reviewrank(command, "--port", listener.getsockname()[1])
    assert result.exit_code == 1
    assert "slow to answer" in result.output
    assert "Another program" not in result.output
