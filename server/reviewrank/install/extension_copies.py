"""The copies of the extension that `reviewrank setup` makes for browsers to load."""

import json
import os
import shutil
import tempfile
from pathlib import Path

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.storage.store import data_folder

from ..command_name import NAME, real_command
from ..extension_files import bundled_extension, read_manifest

_VISIBLE_NAME = "reviewrank-extension"


def installed_copy() -> Path:
    """A browser forgets an unpacked extension that moves, so this one has a lasting place."""
    return data_folder().resolve() / "extension"


def visible_copy() -> Path | None:
    """The copy for browsers that cannot read a hidden folder, while there is one."""
    if not _record().exists():
        return None
    folder = Path(os.fsdecode(_record().read_bytes()))
    return folder if _is_ours(folder) else None


def zip_of(copy: Path) -> Path:
    """A confined Firefox is granted only the one file that the user picks."""
    return copy.with_suffix(".zip")


def write_copies(visible_parent: Path | None) -> None:
    """Brings every copy up to date. `visible_parent` is where to put a visible one."""
    former = visible_copy()
    visible = visible_parent.resolve() / _VISIBLE_NAME if visible_parent else former
    if visible and visible.exists() and not _is_ours(visible):
        raise ReviewRankError(f"{visible} is not ReviewRank's. Move it, or name another folder with --copy-to.")
    _copy_to(installed_copy())
    if visible:
        _copy_to(visible)
        shutil.make_archive(str(visible), "zip", visible)
        if former and former != visible:
            _remove_visible(former)
        _record().write_bytes(os.fsencode(visible))


def remove_copies() -> None:
    if visible := visible_copy():
        _remove_visible(visible)
    _record().unlink(missing_ok=True)
    if installed_copy().exists():
        shutil.rmtree(installed_copy())


def _record() -> Path:
    return data_folder() / "visible-copy.txt"


def _is_ours(folder: Path) -> bool:
    try:
        return bool(read_manifest(folder)["key"] == read_manifest(bundled_extension())["key"])
    except (OSError, ValueError, LookupError, TypeError):
        return False


def _remove_visible(copy: Path) -> None:
    shutil.rmtree(copy)
    zip_of(copy).unlink(missing_ok=True)


def _copy_to(target: Path) -> None:
    """The copy is complete before it replaces the old one, so a full disk leaves that one working."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        fresh = Path(shutil.copytree(bundled_extension(), Path(folder, "new")))
        _name_the_command(fresh)
        if target.exists():
            target.rename(Path(folder, "old"))
        fresh.rename(target)


def _name_the_command(extension: Path) -> None:
    """The extension's advice names commands, and is needed when there is no server to ask what they are called."""
    command = real_command()
    if command == NAME:
        return
    for path in extension.glob("_locales/*/messages.json"):
        messages = json.loads(path.read_bytes()) | {"command": {"message": command.replace("$", "$$")}}
        path.write_text(json.dumps(messages, indent=2), "utf-8")
