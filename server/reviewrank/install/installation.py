"""What `reviewrank setup` puts on this computer, and takes off it again."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from reviewrank_model.errors import ReviewRankError

from ..extension_files import bundled_extension, installed_extension, own_ids
from ..plain_text import warn
from .launcher.browser_locations import BROWSERS, Browser
from .launcher.host_files import launcher_folder, manifest_path, write_launcher
from .launcher.registrations import registration_of
from .launcher.start import log_path


def install(store_ids: Iterable[str], idle_minutes: float) -> None:
    """Browsers that are not installed are registered too, so that one added later just works."""
    with _naming_the_file():
        write_launcher([*own_ids(), *store_ids], idle_minutes)
        _copy_extension()
    for browser in BROWSERS:
        try:
            registration_of(browser).add(manifest_path(browser.family))
        except OSError as error:  # One browser's locked folder is no reason to leave the others without.
            warn(f"{browser.name} will not be able to start the server: {error}")


def uninstall() -> None:
    """The user's own models and dictionaries stay."""
    with _naming_the_file():
        for browser in BROWSERS:
            registration_of(browser).remove()
        for folder in (launcher_folder(), installed_extension()):
            if folder.exists():
                shutil.rmtree(folder)
    with contextlib.suppress(OSError):  # On Windows, a server that is still ending holds it.
        log_path().unlink()


def registered_browsers() -> list[str]:
    return [browser.name for browser in BROWSERS if _is_registered(browser)]


def _is_registered(browser: Browser) -> bool:
    try:
        return registration_of(browser).has(manifest_path(browser.family))
    except OSError:
        return False


def _copy_extension() -> None:
    """The copy is complete before it replaces the old one, so a full disk leaves that one working."""
    target = installed_extension()
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        fresh = Path(shutil.copytree(bundled_extension(), Path(folder, "new")))
        if target.exists():
            target.rename(Path(folder, "old"))
        fresh.rename(target)


@contextlib.contextmanager
def _naming_the_file() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ReviewRankError(f"Setup could not finish: {error}. Mend that and run it again.") from error
