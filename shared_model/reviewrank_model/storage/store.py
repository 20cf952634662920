"""The user's data folder, and which installed model is in use.

A model is one file that never changes once it is in place. The history lists the models that were put to use, the
current one last. Both are swapped in by a rename, so a reader sees the old state or the new one and nothing between.
"""

import os
import re
import tempfile
from pathlib import Path

import platformdirs

from ..errors import ModelError

SHIPPED = "shipped"  # What the model that comes with ReviewRank is called in the history.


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
    path = _history_path()
    try:
        return [SHIPPED, *path.read_text(encoding="utf-8", errors="replace").replace("\0", "").split()]
    except (FileNotFoundError, NotADirectoryError):
        return [SHIPPED]
    except OSError as error:
        raise ModelError(f"Cannot read {path}: {error.strerror}. Delete it to use the shipped model.") from error


def available() -> list[str]:
    """Every model that can be put to use, by name and so by date."""
    return [SHIPPED, *sorted(path.stem for path in _models_folder().glob("*.npz"))]


def install(name: str, content: bytes) -> None:
    if not re.fullmatch(r"\w[\w.-]{0,80}", name) or name == SHIPPED:
        raise ModelError(f"The model is damaged: {name[:80]!r} cannot be its name.")
    write_atomically(model_path(name), content)
    use(name)


def use(name: str) -> None:
    if history()[-1] != name:
        _write_history([*history(), name])


def roll_back() -> None:
    earlier = history()[:-1]
    if not earlier:
        raise ModelError("The shipped model is in use, and there is none before it.")
    _write_history(earlier)


def write_atomically(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=path.parent) as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())  # Or a power cut could keep the rename and lose the content.
            draft.replace(path)
    except OSError as error:
        raise ModelError(f"Cannot write {path}: {error.strerror}. The model in use is unchanged.") from error


def _models_folder() -> Path:
    return data_folder() / "models"


def _history_path() -> Path:
    return _models_folder() / "history.txt"


def _write_history(names: list[str]) -> None:
    write_atomically(_history_path(), "".join(f"{name}\n" for name in names[1:]).encode())
