"""The history of installed models, under junk and under several writers."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from reviewrank_model.errors import ModelError
from reviewrank_model.storage import store
from reviewrank_model.storage.model_file import PRETRAINED, load_model

JUNK = [b"junk", b"\xff\xfe\x01\x1b", b"\0\0\0", b"../history", b"C:\\x:y*?", b"CON", b"x" * 5000, b"# was shipped"]


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: ascii(junk[:12]))
def test_a_junk_line_changes_nothing(home, junk):
    store.install("first", b"")
    store.install("second", b"")
    (home / "models" / "history.txt").write_bytes(b"\n".join([junk, b"first", junk, b"second", junk]))
    assert store.current_model_path().name == "second.npz"
    store.roll_back()
    assert (home / "models" / "history.txt").read_text() == "first\n"


def test_a_history_that_notepad_saved_is_read(home):
    store.install("first", b"")
    (home / "models" / "history.txt").write_bytes("first \r\n\r\n".encode("utf-8-sig"))
    assert (store.history(), store.history_problems()) == (["shipped", "first"], [])


def test_a_deleted_model_is_reported_and_not_silently_replaced():
    store.install("2030-01-01-0123abcd", b"")
    store.current_model_path().unlink()
    with pytest.raises(ModelError, match="is missing"):
        load_model(store.current_model_path())


def test_no_install_is_lost_among_several_at_once():
    names = [f"model{number}" for number in range(8)]
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(store.install, names, [b""] * len(names)))
    assert sorted(store.history()[1:]) == names


def test_a_model_that_was_chosen_during_a_refresh_stays():
    store.install("chosen", b"")
    with pytest.raises(ModelError, match="was changed to chosen during the refresh"):
        store.install("refreshed", b"", replacing=PRETRAINED)
    assert store.available() == store.history() == ["shipped", "chosen"]


def test_a_swap_outlasts_a_reader_that_has_the_file_open_on_windows(monkeypatch):
    refusals, rename = iter(range(2)), Path.replace

    def rename_when_closed(draft, path):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return rename(draft, path)

    monkeypatch.setattr(Path, "replace", rename_when_closed)
    store.install("first", b"")
    assert store.history()[-1] == "first"
