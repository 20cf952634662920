"""The real extension in a real Firefox that can reach nothing but this computer, driven by WebDriver BiDi."""

import contextlib
import itertools
import json
import os
import shutil
import signal
import subprocess
from dataclasses import dataclass

import pytest
from websockets.sync.client import connect

from .servers import wait_until

PATIENCE_SECONDS = 60
TAB, SHIFT = "\ue004", "\ue008"  # WebDriver's codes.
OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
}


@dataclass
class Context:
    """A tab, a frame or the browser's own window. It evaluates as Playwright's pages do."""

    firefox: "Firefox"
    name: str

    def evaluate(self, source, argument=None):
        code = f"const v = ({source}); return JSON.stringify(await (v?.call ? v({json.dumps(argument)}) : v) ?? null)"
        outcome = self.firefox.send(
            "script.evaluate",
            expression=f"(async () => {{ {code} }})()",
            target={"context": self.name},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def wait_for_state(self, state):
        wait_until(lambda: self.evaluate("document.documentElement.dataset.reviewrankState") == state)

    def press_tab(self, backwards=False):
        keys = [SHIFT, TAB] if backwards else [TAB]
        actions = [{"type": "keyDown", "value": key} for key in keys]
        actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self._press(actions)

    def type(self, text):
        self._press([{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")])

    def _press(self, actions):
        keyboard = {"type": "key", "id": "keyboard", "actions": actions}
        self.firefox.send("input.performActions", context=self.name, actions=[keyboard])

    def frame(self):
        [tab] = self.firefox.send("browsingContext.getTree", root=self.name)["contexts"]
        return Context(self.firefox, tab["children"][0]["context"])


class Firefox:
    """`files` is what is served, by address."""

    def __init__(self, connection, extension):
        self.files = {}
        self._connection = connection
        self._numbers = itertools.count()
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["network.beforeRequestSent"])
        https = [{"type": "pattern", "protocol": "https"}]
        self.send("network.addIntercept", phases=["beforeRequestSent"], urlPatterns=https)
        kind = "path" if extension.is_dir() else "archivePath"
        self.send("webExtension.install", extensionData={"type": kind, "path": str(extension)})
        # The first-run page would otherwise come to the front in the middle of a test.
        [welcome] = wait_until(lambda: [tab for tab in self._tree() if "/welcome.html" in tab["url"]])
        self.console = Context(self, welcome["context"])

    @property
    def window(self):
        """The browser's own window, which has the toolbar."""
        [first, *_] = self._tree(**{"moz:scope": "chrome"})
        if first.get("moz:scope") != "chrome":
            pytest.skip("This Firefox is too old to let a test into its own window.")
        return Context(self, first["context"])

    def _tree(self, **options):
        return self.send("browsingContext.getTree", **options)["contexts"]

    def _post(self, method, **params):
        number = next(self._numbers)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        return number

    def send(self, method, **params):
        """Runs a command, and serves what pages ask for in the meantime."""
        number = self._post(method, **params)
        while (message := json.loads(self._connection.recv(PATIENCE_SECONDS))).get("id") != number:
            if message["type"] == "event" and message["params"]["isBlocked"]:
                self._serve(message["params"]["request"])
        assert message["type"] == "success", message
        return message["result"]

    def _serve(self, request):
        if request["url"] not in self.files:
            return self._post("network.failRequest", request=request["request"])
        return self._post(
            "network.provideResponse",
            request=request["request"],
            statusCode=200,
            headers=[{"name": "Content-Type", "value": {"type": "string", "value": "text/html; charset=utf-8"}}],
            body={"type": "string", "value": self.files[request["url"]]},
        )

    def open(self, html, url):
        self.files[url] = html
        tab = Context(self, self.send("browsingContext.create", type="tab")["context"])
        self.send("browsingContext.navigate", context=tab.name, url=url, wait="complete")
        return tab

    def configure(self, **changes):
        self.console.evaluate("changes => browser.storage.local.set(changes)", changes)


@contextlib.contextmanager
def running_firefox(home, extension, dead_port):
    """`home` is the user's home folder. All but loopback goes to a proxy at `dead_port`, where nothing may listen."""
    profile = home / "firefox-profile"
    profile.mkdir()
    preferences = {
        **OFFLINE,
        "network.proxy.http_port": dead_port,
        "network.proxy.ssl_port": dead_port,
        "extensions.webextOptionalPermissionPrompts": False,  # As if the shopper had answered "Allow".
    }
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items()]
    (profile / "user.js").write_text("\n".join(lines), "utf-8")
    program = shutil.which("firefox") or shutil.which("firefox-esr")
    assert program, "These tests need Firefox on PATH."
    options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--remote-allow-system-access"]
    with subprocess.Popen(
        [program, "--profile", profile, *options],
        env={**os.environ, "HOME": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            address = profile / "WebDriverBiDiServer.json"
            port = json.loads(wait_until(lambda: address.exists() and address.read_text()))["ws_port"]
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, ping_interval=None) as connection:
                yield Firefox(connection, extension)
        finally:
            os.killpg(process.pid, signal.SIGKILL)  # `program` may be a script that only waits for the browser.
