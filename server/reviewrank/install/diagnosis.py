"""What `reviewrank doctor` looks at."""

import subprocess
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Literal, NamedTuple

from reviewrank_model.dictionaries import load_library
from reviewrank_model.encoder.sentence_model import shipped_sentence_model
from reviewrank_model.errors import ModelError
from reviewrank_model.storage.model_file import load_model
from reviewrank_model.storage.store import current_model_path, dictionaries_folder

from ..address import port_flag
from ..client import NoAnswerError, PortTakenError, ask_health
from ..extension_files import blocked_ports, read_manifest
from .confinement import STORE_PYTHON, confined_browsers, confinement_note, is_store_python
from .extension_copies import installed_copy, visible_copy
from .installation import registered_browsers
from .launcher.host_files import launcher_folder, script_path


class Finding(NamedTuple):
    subject: str
    verdict: Literal["ok", "note", "problem"]
    message: str


def diagnose(port: int) -> list[Finding]:
    launcher = _launcher()
    findings = [_server(port, launcher.verdict == "ok"), *_model_and_dictionaries()]
    findings += [_extension(folder) for folder in (installed_copy(), visible_copy()) if folder]
    findings.append(launcher)
    if confined_browsers():
        findings.append(Finding("Browsers", "note", confinement_note()))
    return findings


def _server(port: int, starts_by_itself: bool) -> Finding:
    if port in blocked_ports():
        return Finding("Server", "problem", f"Browsers block port {port}. Choose another in the extension's options.")
    flag = port_flag(port)
    try:
        health = ask_health(port)
    except (PortTakenError, NoAnswerError) as error:
        return Finding("Server", "problem", str(error))
    if health is None and starts_by_itself:
        return Finding("Server", "ok", f"Not running. The browser starts it on port {port} when a page needs it.")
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
        own = dictionaries_folder().resolve()
        yield Finding("Dictionaries", "ok", f"{len(library.listing())} in use. Your own go in {own}")


def _extension(folder: Path) -> Finding:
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
    if is_store_python():
        return Finding("Launcher", "problem", STORE_PYTHON)
    if not launcher_folder().exists():
        return Finding(
            "Launcher", "note", "Not set up, so the browser cannot start the server. Run `reviewrank setup`."
        )
    try:  # Given no message, it starts nothing.
        subprocess.run([script_path()], input=b"", capture_output=True, timeout=60, check=True)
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
