"""The programs that the tests need, from the system's package manager."""

import os
import shutil

from environment import attempt

# For each package manager: its commands, the last of which takes the package, and its name for each program.
_MANAGERS = {
    "apt-get": (
        ["apt-get update -qq", "env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends"],
        {"chromium": "chromium", "firefox": "firefox-esr", "npm": "npm"},
    ),
    "dnf": (["dnf install -y"], {"chromium": "chromium", "firefox": "firefox", "npm": "npm"}),
    "pacman": (["pacman -S --needed --noconfirm"], {"chromium": "chromium", "firefox": "firefox", "npm": "npm"}),
    "brew": (["brew install"], {"firefox": "firefox", "npm": "node"}),
}
_OTHER_NAMES = {"chromium": "chromium-browser", "firefox": "firefox-esr"}


def ensure_program(program: str) -> bool:
    """Install `program` unless it is on PATH already. False if that cannot be done here."""
    manager = next(filter(shutil.which, _MANAGERS), None)
    if not _is_installed(program) and manager and program in _MANAGERS[manager][1]:
        commands, packages = _MANAGERS[manager]
        sudo = [] if manager == "brew" or os.geteuid() == 0 else ["sudo"]
        for command in [*commands[:-1], f"{commands[-1]} {packages[program]}"]:
            attempt(*sudo, *command.split())
    return _is_installed(program)


def _is_installed(program: str) -> bool:
    return bool(shutil.which(program) or shutil.which(_OTHER_NAMES.get(program, program)))
