"""Where each browser looks for a user's native messaging hosts."""

from typing import Literal, NamedTuple

Family = Literal["chromium", "firefox"]


class Browser(NamedTuple):
    name: str
    family: Family
    linux: str  # Under ~/.config or, for Firefox, the home folder.
    macos: str  # Under ~/Library/Application Support.
    windows: str  # Under HKEY_CURRENT_USER\Software.


BROWSERS = (
    Browser("Chrome", "chromium", "google-chrome", "Google/Chrome", r"Google\Chrome"),
    Browser("Chromium", "chromium", "chromium", "Chromium", "Chromium"),
    Browser("Edge", "chromium", "microsoft-edge", "Microsoft Edge", r"Microsoft\Edge"),
    # Except on Linux, Brave uses the hosts that are registered for Chrome.
    Browser("Brave", "chromium", "BraveSoftware/Brave-Browser", "Google/Chrome", r"Google\Chrome"),
    Browser("Firefox", "firefox", ".mozilla", "Mozilla", "Mozilla"),
)
