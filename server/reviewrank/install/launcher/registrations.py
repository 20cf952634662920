"""Telling one browser about the launcher: by a file on Linux and macOS, and by a registry key on Windows."""

import contextlib
import importlib
import os
import platform
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from . import NAME
from .browser_locations import Browser


@dataclass(frozen=True)
class FileRegistration:
    base: Path
    file: Path  # Under `base`.

    def add(self, manifest: Path) -> None:
        (self.base / self.file).parent.mkdir(parents=True, exist_ok=True)
        (self.base / self.file).write_bytes(manifest.read_bytes())

    def has(self, manifest: Path) -> bool:
        return (self.base / self.file).read_bytes() == manifest.read_bytes()

    def remove(self) -> None:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            (self.base / self.file).unlink()
        with contextlib.suppress(OSError):  # Only empty folders go: those made for a browser that is not installed.
            for folder in self.file.parents[:-1]:
                (self.base / folder).rmdir()


@dataclass(frozen=True)
class KeyRegistration:
    winreg: ModuleType
    key: str

    def add(self, manifest: Path) -> None:
        self.winreg.SetValue(self.winreg.HKEY_CURRENT_USER, self.key, self.winreg.REG_SZ, str(manifest))

    def has(self, manifest: Path) -> bool:
        return Path(self.winreg.QueryValue(self.winreg.HKEY_CURRENT_USER, self.key)).samefile(manifest)

    def remove(self) -> None:
        with contextlib.suppress(FileNotFoundError):
            self.winreg.DeleteKey(self.winreg.HKEY_CURRENT_USER, self.key)


def registration_of(browser: Browser) -> FileRegistration | KeyRegistration:
    """Its `has` raises OSError where there is no registration at all."""
    file = f"{NAME}.json"
    match platform.system(), browser.family:
        case "Windows", _:
            key = rf"Software\{browser.windows}\NativeMessagingHosts\{NAME}"
            return KeyRegistration(importlib.import_module("winreg"), key)
        case "Darwin", _:
            base = Path.home() / "Library" / "Application Support"
            return FileRegistration(base, Path(browser.macos, "NativeMessagingHosts", file))
        case _, "firefox":
            return FileRegistration(Path.home(), Path(browser.linux, "native-messaging-hosts", file))
        case _:
            base = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
            return FileRegistration(base, Path(browser.linux, "NativeMessagingHosts", file))
