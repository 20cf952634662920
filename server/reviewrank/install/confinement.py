"""Browsers and Pythons that are shut off from the rest of the computer, which changes how setup must work."""

import sys
from pathlib import Path

# The folder under the user's home that each one makes when it first runs.
_CONFINED_BROWSERS = {
    "Firefox (Snap)": "snap/firefox",
    "Chromium (Snap)": "snap/chromium",
    "Brave (Snap)": "snap/brave",
    "Firefox (Flatpak)": ".var/app/org.mozilla.firefox",
    "Chrome (Flatpak)": ".var/app/com.google.Chrome",
    "Chromium (Flatpak)": ".var/app/org.chromium.Chromium",
    "Edge (Flatpak)": ".var/app/com.microsoft.Edge",
    "Brave (Flatpak)": ".var/app/com.brave.Browser",
}

STORE_PYTHON = (
    "This Python is from the Microsoft Store, which keeps its registry keys and its data folder to itself, so no "
    "browser can find the launcher. Install Python from python.org and install ReviewRank again with that one, or "
    "run `reviewrank serve` whenever you shop."
)


def confined_browsers() -> list[str]:
    return [name for name, folder in _CONFINED_BROWSERS.items() if (Path.home() / folder).is_dir()]


def confinement_note() -> str:
    return (
        f"{', '.join(confined_browsers())} cannot read hidden folders, and may be unable to start the server. "
        "If the extension says that the server is not running, run `reviewrank serve`."
    )


def is_store_python() -> bool:
    """A virtual environment keeps the prefix of the Python that made it."""
    return "\\windowsapps\\pythonsoftwarefoundation.python." in sys.base_prefix.lower()
