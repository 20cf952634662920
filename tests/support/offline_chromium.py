"""A Chromium with the extension that can reach nothing but this computer, for the tests and the benchmark."""

import json
import shutil
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Playwright

from reviewrank.address import DEFAULT_PORT

EXTENSION = Path(__file__).resolve().parents[2] / "extension"
PATIENCE_SECONDS = 60
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-sync",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def set_default_port(extension: Path, port: int) -> None:
    """Each bundle has its own copy of the default settings."""
    for bundle in extension.glob("dist/*.js"):
        bundle.write_text(bundle.read_text("utf-8").replace(f"port: {DEFAULT_PORT}", f"port: {port}"), "utf-8")


def copy_extension(folder: Path, port: int, everywhere: bool = True, granted: Iterable[str] = ()) -> Path:
    """A copy whose default port is `port`. Nobody is there to answer a prompt, so grants go in the manifest."""
    shutil.copytree(EXTENSION, folder)
    set_default_port(folder, port)
    manifest = json.loads((folder / "manifest.json").read_text("utf-8"))
    manifest["host_permissions"] += ["<all_urls>"] if everywhere else granted
    if everywhere:
        for entry in manifest["content_scripts"]:
            entry["matches"] = ["<all_urls>"]
    (folder / "manifest.json").write_text(json.dumps(manifest), "utf-8")
    return folder


def chromium_choice() -> dict[str, Any]:
    """Launch options for the system's Chromium, or else the one from `playwright install`."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    return {"executable_path": program, "channel": None if program else "chromium"}


def launch_chromium(playwright: Playwright, profile: Path, extension: Path, **options: Any) -> BrowserContext:
    context = playwright.chromium.launch_persistent_context(
        profile,
        **chromium_choice(),
        args=[
            f"--disable-extensions-except={extension}",
            f"--load-extension={extension}",
            "--enable-unsafe-extension-debugging",  # For a click on the toolbar.
            *OFFLINE,
        ],
        **options,
    )
    # The first-run page would otherwise come to the front later, in the middle of the work.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not any("/welcome.html" in page.url for page in context.pages):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Chromium did not start the extension in {extension}.")
        context.pages[0].wait_for_timeout(20)
    return context
