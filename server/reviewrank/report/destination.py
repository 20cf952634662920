"""The folder that gets the report: all of its files or none, and none over a file that was not meant to go."""

import os
import tempfile
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from reviewrank_model.errors import ReviewRankError

PAGE, REVIEWS, FINDINGS, WORKBOOK = NAMES = "index.html", "reviews.csv", "findings.csv", "report.xlsx"


class Destination:
    def __init__(self, folder: Path, inputs: Collection[Path], may_replace: bool) -> None:
        """Raises at once if the report could not be written, which would otherwise show only after the work."""
        self._folder, self._inputs, self._may_replace = folder, inputs, may_replace
        with self._explaining():
            self._require_room()
            nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
            tempfile.TemporaryFile(dir=nearest).close()

    @contextmanager
    def drafting(self) -> Iterator[Path]:
        """A folder in which to write the files. They take their places together, if nothing fails."""
        with self._explaining(), ExitStack() as undo:
            for path in reversed([path for path in (self._folder, *self._folder.parents) if not path.exists()]):
                path.mkdir(exist_ok=True)
                undo.callback(_remove_if_empty, path)
            with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=self._folder) as drafts:
                yield Path(drafts)
                self._require_room()
                self._publish(Path(drafts))
            undo.pop_all()

    def _publish(self, drafts: Path) -> None:
        """On Windows, a file that is open in Excel cannot be moved. Those before it are then put back."""
        with ExitStack() as undo:
            for name in NAMES:
                target = self._folder / name
                if os.path.lexists(target):
                    undo.callback(target.rename(drafts / f"former-{name}").rename, target)
                undo.callback((drafts / name).rename(target).unlink)
            undo.pop_all()

    def _require_room(self) -> None:
        taken = [self._folder / name for name in NAMES if os.path.lexists(self._folder / name)]
        for path in taken:
            if path.is_dir():
                raise ReviewRankError(f"{path} is a folder. Choose another --out.")
            if path.exists() and any(path.samefile(each) for each in self._inputs if each.exists()):
                raise ReviewRankError(f"The report would replace {path}, which it reads. Choose another --out.")
        if taken and not self._may_replace:
            names = ", ".join(path.name for path in taken)
            raise ReviewRankError(f"{self._folder} already has {names}. Choose another --out, or add --force.")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise ReviewRankError(
                f"Cannot write the report in {self._folder}: {error.strerror or error}. Nothing there was changed."
            ) from error


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
