"""The model's file, and the shipped model."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reviewrank_model.errors import ModelError
from reviewrank_model.storage import model_file
from reviewrank_model.storage.model_file import PRETRAINED, load_model, named, save_model
from tests.support.shipped_model import CRITICAL, THOROUGH, analyser_of, rank, shipped_model


def test_the_shipped_model_is_small_and_matches_its_name_and_card():
    assert PRETRAINED.stat().st_size <= 5_000_000
    assert named(shipped_model()).name == shipped_model().name
    assert PRETRAINED.with_name("card.md").read_text("utf-8") == shipped_model().card


def test_a_saved_model_ranks_the_same_and_saves_to_the_same_bytes(tmp_path):
    first = save_model(shipped_model(), tmp_path / "first")
    loaded = load_model(tmp_path / "first")
    assert rank(THOROUGH, CRITICAL, analyser=analyser_of(loaded)) == rank(THOROUGH, CRITICAL)
    assert save_model(loaded, tmp_path / "second").read_bytes() == first.read_bytes()


def test_a_newer_format_is_named_as_such(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(model_file, "FORMAT", model_file.FORMAT + 1)
        path = save_model(shipped_model(), tmp_path)
    with pytest.raises(ModelError, match="newer format"):
        load_model(path)


def test_a_missing_model_is_named_as_such(tmp_path):
    with pytest.raises(ModelError, match="missing"):
        load_model(tmp_path)


@pytest.mark.parametrize("kept", [0, 10, 100_000, -1_000])
def test_a_cut_file_is_named_as_damaged(tmp_path, kept):
    (tmp_path / "model.npz").write_bytes(PRETRAINED.read_bytes()[:kept])
    with pytest.raises(ModelError, match="damaged"):
        load_model(tmp_path)


@given(st.integers(-1_500, 300) | st.integers(0, PRETRAINED.stat().st_size - 1), st.integers(1, 255))
def test_a_changed_byte_is_found_or_harmless(tmp_path_factory, place, change):
    content = bytearray(PRETRAINED.read_bytes())
    content[place] ^= change
    path = tmp_path_factory.getbasetemp() / "changed.npz"
    path.write_bytes(content)
    with contextlib.suppress(ModelError):
        assert named(load_model(path)).name == shipped_model().name
