"""What `reviewrank doctor` looks at."""

import subprocess
from collections.abc import Iterator
from importlib.metadata import version
from typing import Literal, NamedTuple

from reviewrank_model.dictionaries import load_library
from reviewrank_model.encoder.sentence_model import shipped_sentence_model
from reviewrank_model.errors import ModelError
from reviewrank_model.storage.model_file import load_model
from reviewrank_model.storage.store import current_model_path, dictionaries_folder

from ..address import DEFAULT_PORT
from ..client import PATIENCE_SECONDS, PortTakenError, ask_health
from ..extension_files import installed_extension, read_manifest
from .installation import registered_browsers
from .launcher.host_files import launcher_folder, script_path


class Finding(NamedTuple):
    subject: str
    verdict: Literal["ok", "note", "problem"]
    message: str


def diagnose(port: int) -> list[Finding]:
    launcher = _launcher()
    return [_server(port, launcher.verdict == "ok"), *_model_and_dictionaries(), _extension(), launcher]


def _server(port: int, starts_by_itself: bool) -> Finding:
    flag = "" if port == DEFAULT_PORT else f" --port {port}"
    try:
        health = ask_health(port)
    except PortTakenError as error:
        return Finding("Server", "problem", str(error))
    if health is None and starts_by_itself:
        return Finding("Server", "ok", "Not running. The browser starts it when a page has reviews.")
    if health is None:
        advice = f"Run `reviewrank setup` so that the browser starts it, or `reviewrank serve{flag}`."
        return Finding("Server", "problem", f"Not running on port {port}. {advice}")
    if mismatch := _mismatch("the running server", health.version):
        return Finding("Server", "problem", f"{mismatch} Run `reviewrank stop{flag}`, then start it again.")
    if health.model is None:
        return Finding("Server", "problem", f"Running, but it cannot use its model. {health.error}")
    return Finding("Server", "ok", f"Version {health.version} is running on port {port}.")


def _model_and_dictionaries() -> Iterator[Finding]:
    try:
        model = load_model(current_model_path())
        shipped_sentence_model()
    except ModelError as error:
        yield Finding("Model", "problem", str(error))
        return
    yield Finding("Model", "ok", f"{model.name}, learned from reviews up to {model.date}.")
    library = load_library(dictionaries_folder(), model.feature_weights)
    for problem in library.problems.values():
        yield Finding("Dictionaries", "problem", problem)
    if not library.problems:
        yield Finding("Dictionaries", "ok", f"{len(library.listing())} in use. Your own go in {dictionaries_folder()}")


def _extension() -> Finding:
    folder = installed_extension()
    advice = "Run `reviewrank setup`, then reload it on the browser's extensions page."
    if not folder.exists():
        return Finding("Extension", "note", "Not set up. Unless yours is from a store, run `reviewrank setup`.")
    try:
        mismatch = _mismatch("the extension", read_manifest(folder)["version"])
    except (OSError, ValueError, KeyError):
        return Finding("Extension", "problem", f"The copy in {folder} is damaged. {advice}")
    return (
        Finding("Extension", "problem", f"{mismatch} {advice}") if mismatch else Finding("Extension", "ok", str(folder))
    )


def _launcher() -> Finding:
    if not launcher_folder().exists():
        return Finding(
            "Launcher", "note", "Not set up, so the browser cannot start the server. Run `reviewrank setup`."
        )
    try:  # Given no message, it starts nothing.
        subprocess.run([script_path()], input=b"", capture_output=True, timeout=PATIENCE_SECONDS, check=True)
    except (OSError, subprocess.SubprocessError):
        advice = "Python or ReviewRank may have moved. Run `reviewrank setup` again."
        return Finding("Launcher", "problem", f"{script_path()} does not run. {advice}")
    if browsers := registered_browsers():
        return Finding("Launcher", "ok", f"Registered for {', '.join(browsers)}.")
    return Finding("Launcher", "problem", "No browser knows of it. Run `reviewrank setup` again.")


def _mismatch(subject: str, theirs: str) -> str | None:
    """Versions match when their first two numbers do, as the extension also holds."""
    ours = version("reviewrank")
    if theirs.split(".")[:2] == ours.split(".")[:2]:
        return None
    return f"The versions do not match: {subject} is {theirs}, and this command is {ours}."
