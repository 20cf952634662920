"""Showing the sample shop in a browser."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator

import click

from ..extension_files import bundled_extension, loading_steps
from ..install.extension_copies import visible_copy, zip_of

# Chrome and Edge are not here because they ignore --load-extension.
_CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    os.path.expandvars(r"%LOCALAPPDATA%\Chromium\Application\chrome.exe"),
)


@contextlib.contextmanager
def showing(url: str) -> Iterator[None]:
    """Open `url` in a throwaway Chromium with the extension, for as long as this lasts; else in the default browser."""
    chromium = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
    if chromium and _has_screen():
        with tempfile.TemporaryDirectory(prefix="reviewrank-demo-", ignore_cleanup_errors=True) as profile:
            browser = _start_chromium(chromium, profile, url)
            threading.Thread(target=_watch, args=[browser, url], daemon=True).start()
            try:
                yield
            finally:
                browser.terminate()
                browser.wait()
    elif _has_screen() or os.environ.get("BROWSER"):  # A remote shell can name a browser on the user's own screen.
        click.echo(f"The sample shop opens in your default browser. {_steps(url)}")
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        yield
    else:
        click.echo(f"There is no screen here. {_steps(url)}")
        yield


def _has_screen() -> bool:
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))


def _start_chromium(chromium: str, profile: str, url: str) -> subprocess.Popen[bytes]:
    click.echo("Opening the sample shop in Chromium, with the extension and a profile that is thrown away afterwards.")
    flags = [f"--user-data-dir={profile}", f"--load-extension={visible_copy() or bundled_extension()}"]
    flags += ["--no-first-run", "--no-default-browser-check"]
    flags += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # Chromium does not start as root with its sandbox.
    return subprocess.Popen([chromium, *flags, url], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def _watch(browser: subprocess.Popen[bytes], url: str) -> None:
    if browser.wait() > 0:
        click.echo(f"Chromium failed, with exit code {browser.returncode}. {_steps(url)}")


def _steps(url: str) -> str:
    visible = visible_copy()
    steps = loading_steps(visible, zip_of(visible)) if visible else loading_steps(bundled_extension())
    return f"To see it ranked, load the extension and then open {url}\n{steps}"
