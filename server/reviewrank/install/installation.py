"""What `reviewrank setup` puts on this computer, and takes off it again."""

import contextlib
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.storage.store import dictionaries_folder

from ..address import chosen_port, port_file, record_port
from ..client import PortTakenError, stop_server
from ..extension_files import own_ids
from ..plain_text import warn
from .confinement import confined_browsers
from .extension_copies import remove_copies, visible_copy, write_copies
from .launcher.browser_locations import BROWSERS, Browser
from .launcher.host_files import launcher_folder, manifest_path, write_launcher
from .launcher.registrations import registration_of
from .launcher.start import log_path, stop_unless_run_by_hand


def install(store_ids: Iterable[str], idle_minutes: float, port: int, copy_to: Path | None) -> None:
    """Browsers that are not installed are registered too, so that one added later just works."""
    with _naming_the_file():
        if launcher_folder().exists():  # The browser's next server will be of this version, with these options.
            for used in {port, chosen_port()}:
                stop_unless_run_by_hand(used)
        write_launcher([*own_ids(), *store_ids], idle_minutes)
        write_copies(copy_to or (Path.home() if confined_browsers() and not visible_copy() else None))
        dictionaries_folder().mkdir(exist_ok=True)
        record_port(port)
    for browser in BROWSERS:
        try:
            registration_of(browser).add(manifest_path(browser.family))
        except OSError as error:  # One browser's locked folder is no reason to leave the others without.
            warn(f"{browser.name} will not be able to start the server: {error}")


def uninstall(port: int) -> None:
    """The user's own models and dictionaries stay."""
    with _naming_the_file():
        for browser in BROWSERS:  # First, or an open page would have the server started again.
            registration_of(browser).remove()
        with contextlib.suppress(PortTakenError):
            stop_server(port)
        if launcher_folder().exists():
            shutil.rmtree(launcher_folder())
        remove_copies()
        port_file().unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # On Windows, a server that is still ending holds it.
        log_path().unlink()


def registered_browsers() -> list[str]:
    return [browser.name for browser in BROWSERS if _is_registered(browser)]


def _is_registered(browser: Browser) -> bool:
    try:
        return registration_of(browser).has(manifest_path(browser.family))
    except OSError:
        return False


@contextlib.contextmanager
def _naming_the_file() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ReviewRankError(f"Setup could not finish: {error}. Fix that and run it again.") from error
