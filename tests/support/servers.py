"""Real `reviewrank serve` processes on free ports, and a way to talk to them."""

import contextlib
import http.client
import json
import os
import socket
import socketserver
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import msgspec

from reviewrank.demo.sample_shop import read_sample_shop

from .ports import free_port

REVIEWRANK = [sys.executable, "-m", "reviewrank"]
TRACING_IMPORTS = [sys.executable, "-X", "importtime", "-m", "reviewrank"]
SHOP = msgspec.to_builtins(read_sample_shop().request())
REVIEW = {"id": "a", "text": "I get two days from the battery and the screen is bright enough outside."}


def imported_modules(trace):
    return {line.rpartition("|")[2].strip() for line in trace.splitlines()}


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        time.sleep(0.05)
    return result


def eventually(check, seconds=30):
    """Runs `check` until its assertions hold, and raises its last failure if they never do."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return check()
        except AssertionError:
            if time.monotonic() > deadline:
                raise
        time.sleep(0.02)


def ask(port, method, path, body=None, headers=None):
    """The status and the decoded JSON. A body that is not bytes is sent as JSON."""
    payload = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request(method, path, payload, {"Content-Type": "application/json", **(headers or {})})
        reply = connection.getresponse()
        assert reply.headers["Content-Type"] == "application/json"
        return reply.status, json.loads(reply.read())


@dataclass
class Server:
    port: int
    process: subprocess.Popen
    log: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def get(self, path, headers=None):
        return ask(self.port, "GET", path, None, headers)

    def post(self, path, body, headers=None):
        return ask(self.port, "POST", path, body, headers)

    def rank(self, *reviews, **fields):
        status, reply = self.post("/v1/rank", {"reviews": reviews, **fields})
        assert status == 200, reply
        return reply

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextlib.contextmanager
def running_server(home, log, port=None, options=(), command=REVIEWRANK):
    port = port or free_port()
    with log.open("ab") as output:
        process = subprocess.Popen(
            [*command, "serve", "--port", str(port), *options],
            env={**os.environ, "REVIEWRANK_HOME": str(home)},
            stdout=output,
            stderr=output,
        )
    server = Server(port, process, log)
    try:
        wait_until(lambda: process.poll() is not None or is_listening(port))
        assert process.poll() is None, log.read_text()
        server.get("/v1/health")
        yield server
    finally:
        server.kill()


@contextlib.contextmanager
def other_program(answer):
    """The port of a program that is not this version of ReviewRank, and answers every request with the given bytes."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with contextlib.suppress(ConnectionError):
                self.request.recv(2**16)
                self.request.sendall(answer)

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as program:
        threading.Thread(target=program.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield program.server_address[1]
        finally:
            program.shutdown()


def http_answer(value):
    return b"HTTP/1.0 200 OK\r\n\r\n" + json.dumps(value).encode()
