"""The user's data folder, and which installed model is in use.

A model is one file that never changes once it is in place. The history lists the models that were put to use, the
current one last. Both are swapped in by a rename, so a reader sees the old state or the new one and nothing between.
Writers take a lock from the operating system, which frees it even if they are killed.
"""

import os
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import platformdirs

from ..errors import ModelError

SHIPPED = "shipped"  # What the model that comes with ReviewRank is called in the history.
_GIVEN_NAME = re.compile(r"(?:\d{4}-\d\d-\d\d|undated)-[0-9a-f]{8}")  # As `model_file.named` makes them.
_RENAME_TRIES, _RENAME_PAUSE = 20, 0.05  # seconds


def data_folder() -> Path:
    return Path(os.environ.get("REVIEWRANK_HOME") or platformdirs.user_data_dir("reviewrank", appauthor=False))


def dictionaries_folder() -> Path:
    return data_folder() / "dictionaries"


def model_path(name: str) -> Path:
    if name == SHIPPED:
        from .model_file import PRETRAINED  # Brings numpy, which callers that only want a folder do without.

        return PRETRAINED
    return _models_folder() / f"{name}.npz"


def current_model_path() -> Path:
    return model_path(history()[-1])


def history() -> list[str]:
    """The models that were put to use and not rolled back, oldest first."""
    return [SHIPPED, *filter(_names_a_model, _history_lines())]


def history_problems() -> list[str]:
    """A message for each line that `history` passes over. The next change of model drops those lines."""
    junk = [line for line in _history_lines() if not _names_a_model(line)]
    return [f"{_history_path()}: {line[:60]!a} names no model, and is ignored." for line in junk]


def available() -> list[str]:
    """Every model that can be put to use, by name and so by date."""
    return [SHIPPED, *sorted(path.stem for path in _models_folder().glob("*.npz"))]


def install(name: str, content: bytes, replacing: Path | None = None) -> None:
    """With `replacing`, only if that is still the model in use."""
    if not re.fullmatch(r"\w[\w.-]{0,80}", name) or name == SHIPPED:
        raise ModelError(f"The model is damaged: {name[:80]!r} cannot be its name.")
    with _history_lock():
        if replacing and replacing != current_model_path():
            raise ModelError(
                f"The model in use was changed to {history()[-1]} during the refresh, and stays in use. "
                "Run the refresh again to build on it."
            )
        write_atomically(model_path(name), content)
        _append_to_history(name)


def use(name: str) -> None:
    with _history_lock():
        _append_to_history(name)


def roll_back() -> None:
    with _history_lock():
        earlier = history()[:-1]
        if not earlier:
            raise ModelError("The shipped model is in use, and there is none before it.")
        _write_history(earlier)


def refresh_lock(on_wait: Callable[[], None]) -> AbstractContextManager[None]:
    """Makes refreshes take turns, since each builds on the model that the one before installed."""
    return _locked(data_folder() / "refresh.lock", on_wait)


def write_atomically(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=path.parent) as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())  # Or a power cut could keep the rename and lose the content.
            _rename(draft, path)
    except OSError as error:
        raise ModelError(f"Cannot write {path}: {error.strerror}. The model in use is unchanged.") from error


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses to replace a file while it is open, as the history is for a moment in every request."""
    for _ in range(_RENAME_TRIES - 1):
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(_RENAME_PAUSE)
    draft.replace(path)


def _history_lock() -> AbstractContextManager[None]:
    return _locked(_models_folder() / "history.lock", on_wait=lambda: None)


@contextmanager
def _locked(path: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    from filelock import FileLock, Timeout  # Brings asyncio, which the server does without.

    lock = FileLock(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            lock.acquire()
    except OSError as error:
        raise ModelError(f"Cannot write in {path.parent}: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()


def _models_folder() -> Path:
    return data_folder() / "models"


def _history_path() -> Path:
    return _models_folder() / "history.txt"


def _history_lines() -> list[str]:
    path = _history_path()
    try:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise ModelError(f"Cannot read {path}: {error.strerror}. Delete it to use the shipped model.") from error
    return [name for line in text.replace("\0", "").splitlines() if (name := line.strip())]


def _names_a_model(line: str) -> bool:
    """A model whose file was deleted still counts, so that it is reported missing and not silently replaced."""
    return bool(_GIVEN_NAME.fullmatch(line)) or line in available()


def _append_to_history(name: str) -> None:
    if (names := history())[-1] != name:
        _write_history([*names, name])


def _write_history(names: list[str]) -> None:
    write_atomically(_history_path(), "".join(f"{name}\n" for name in names[1:]).encode())
