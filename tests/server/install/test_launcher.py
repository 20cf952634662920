"""The native messaging host, run as a browser runs it."""

import json
import os
import signal
import struct
import subprocess

import psutil
import pytest

from reviewrank.address import chosen_port
from reviewrank.client import stop_server
from reviewrank.install.launcher.host_files import manifest_path
from tests.support import servers
from tests.support.servers import ask, is_listening, other_program, wait_until


@pytest.fixture
def launch(reviewrank, user_folder, home, monkeypatch, free_port):
    """`launch(message)` starts the launcher in a process group of its own, with none of the shell's variables."""
    awkward = home / "Jo's $HOME é"
    monkeypatch.setenv("REVIEWRANK_HOME", str(awkward))
    reviewrank("setup", "--port", free_port)
    script = json.loads(manifest_path("chromium").read_text())["path"]

    def start(message):
        process = subprocess.Popen(
            [script, "chrome-extension://id/"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={name: os.environ[name] for name in ("SYSTEMROOT", "PATH") if os.name == "nt"},
            cwd=user_folder,
            start_new_session=True,
        )
        body = json.dumps(message).encode()
        process.stdin.write(struct.pack("=I", len(body)) + body)
        process.stdin.flush()
        return process

    yield start
    stop_server(free_port)


def answer_of(launcher):
    """Reads to the end, which would never come if the server shared the launcher's pipes."""
    output = launcher.communicate(timeout=120)[0]
    assert struct.unpack("=I", output[:4]) == (len(output) - 4,)
    return json.loads(output[4:])


def processes_serving(port):
    """On Windows an environment's python.exe runs the real one as its child, and the two count as one."""
    processes = psutil.process_iter(["cmdline", "ppid"])
    found = [each for each in processes if f"reviewrank serve --port {port} " in " ".join(each.info["cmdline"] or [])]
    return sum(each.info["ppid"] not in {other.pid for other in found} for each in found)


def test_the_server_outlives_the_launchers_process_group(launch, free_port):
    launcher = launch({"port": free_port})
    assert answer_of(launcher) == {"ok": True}
    if os.name == "posix":
        with pytest.raises(ProcessLookupError):
            os.killpg(launcher.pid, signal.SIGKILL)
    assert ask(free_port, "GET", "/v1/health")[0] == 200


def test_one_server_runs_however_many_ask(launch, free_port):
    launchers = [launch({"port": free_port}) for _ in range(5)]
    assert [answer_of(each) for each in launchers] == [{"ok": True}] * 5
    wait_until(lambda: processes_serving(free_port) == 1)
    assert is_listening(free_port)


def test_the_server_exits_when_idle_and_returns_when_asked(launch, reviewrank, free_port):
    reviewrank("setup", "--idle-minutes", "0.03")
    assert answer_of(launch({"port": free_port})) == {"ok": True}
    wait_until(lambda: processes_serving(free_port) == 0)
    assert answer_of(launch({"port": free_port})) == {"ok": True}


def test_a_changed_port_moves_the_server_and_the_commands_follow(launch, reviewrank, free_port):
    new = servers.free_port()
    assert answer_of(launch({"port": free_port})) == {"ok": True}
    try:
        assert answer_of(launch({"port": new, "chosen": True, "former": free_port})) == {"ok": True}
        assert not is_listening(free_port)
        assert reviewrank("stop").stdout == "Stopped.\n"
        assert not is_listening(new)
    finally:
        stop_server(new)


def test_a_server_that_was_run_by_hand_is_left_running_and_only_a_chosen_port_is_kept(launch, server, free_port):
    assert answer_of(launch({"port": free_port, "former": server.port})) == {"ok": True}
    assert answer_of(launch({"port": server.port})) == {"ok": True}
    assert server.process.poll() is None
    assert chosen_port() == free_port


def test_a_taken_port_is_told_apart(launch):
    with other_program(b"hello") as port:
        answer = answer_of(launch({"port": port}))
    assert (answer["ok"], answer["kind"]) == (False, "port-taken")


@pytest.mark.parametrize("message", [{}, {"port": 70_000}, {"port": "80 --help"}, []], ids=str)
def test_a_message_that_names_no_port_is_refused(launch, message):
    answer = answer_of(launch(message))
    assert answer["ok"] is False
    assert "could not be started" in answer["error"]
