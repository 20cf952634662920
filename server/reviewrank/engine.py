"""The model and the dictionaries that are in use, loaded again when their files change."""

import contextlib
import threading
from dataclasses import dataclass
from pathlib import Path

from reviewrank_model.analysis import Analyser
from reviewrank_model.dictionaries import Library, load_library
from reviewrank_model.storage.model_file import Model, load_model
from reviewrank_model.storage.store import current_model_path, dictionaries_folder

from .plain_text import warn

_Stamps = dict[Path, tuple[int, int]]


@dataclass(frozen=True)
class Engine:
    model: Model
    library: Library
    analyser: Analyser


def load_engine(polarity: str) -> Engine:
    """Raises ModelError for a damaged model. A bad dictionary of the user's is left out, with a warning."""
    model = load_model(current_model_path())
    library = load_library(dictionaries_folder(), model.feature_weights)
    for problem in library.problems.values():
        warn(problem)
    return Engine(model, library, Analyser(model, library, polarity=polarity))


class EngineWatcher:
    """A request keeps the engine that it began with, so a swap never fails one."""

    def __init__(self, polarity: str = "learned") -> None:
        self._polarity = polarity
        self._lock = threading.Lock()
        self._loaded: tuple[_Stamps, Engine] | None = None

    def current(self) -> Engine:
        with self._lock:
            stamps = _stamps()
            while self._loaded is None or self._loaded[0] != stamps:
                self._loaded = stamps, load_engine(self._polarity)
                stamps = _stamps()  # A dictionary that was read in the middle of a save is read again.
            return self._loaded[1]


def _stamps() -> _Stamps:
    paths = [current_model_path()]
    with contextlib.suppress(OSError):  # Most people have no such folder.
        paths += dictionaries_folder().iterdir()
    stamps = {}
    for path in paths:
        with contextlib.suppress(OSError):  # Editors save by replacing a file, so one can be gone for a moment.
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
