"""`reviewrank model` shows, lists, uses and rolls back."""

from dataclasses import replace

import pytest

from reviewrank_model.storage import model_file, store
from reviewrank_model.storage.model_file import PRETRAINED, load_model, named, save_model

SHIPPED = load_model(PRETRAINED)


@pytest.fixture
def saved(tmp_path):
    def saved(date):
        model = named(replace(SHIPPED, date=date))
        return model.name, save_model(model, tmp_path / date).parent

    return saved


def test_show_gives_the_name_and_the_card(reviewrank):
    output = reviewrank("model").stdout
    assert output == reviewrank("model", "show").stdout
    assert SHIPPED.name in output
    assert SHIPPED.card in output


def test_rolling_back_retraces_the_models_that_were_used(reviewrank, saved):
    (newer, newer_folder), (older, older_folder) = saved("2031-01-01"), saved("2030-01-01")
    reviewrank("model", "use", newer_folder)
    reviewrank("model", "use", older_folder / "model.npz")
    listed = reviewrank("model", "list").stdout.splitlines()
    assert listed == [f"  shipped ({SHIPPED.name})", f"* {older}", f"  {newer}"]
    assert reviewrank("model", "rollback").stdout == f"Now using {newer}\n"
    assert reviewrank("model", "rollback").stdout == f"Now using shipped ({SHIPPED.name})\n"
    assert "there is none before it" in reviewrank("model", "rollback").stderr
    assert reviewrank("model", "use", older).stdout == f"Now using {older}\n"


def test_a_damaged_model_is_named_and_can_be_left(reviewrank, damaged_model):
    assert "is damaged" in reviewrank("model").stderr
    assert "* damaged: The model" in reviewrank("model", "list").stdout
    assert reviewrank("model", "rollback").exit_code == 0
    assert "is damaged" in reviewrank("model", "use", "damaged").stderr
    assert store.current_model_path() == PRETRAINED


def test_a_junk_line_in_the_history_is_named_and_stops_nothing(reviewrank, saved, home):
    name, folder = saved("2031-01-01")
    reviewrank("model", "use", folder)
    (home / "models" / "history.txt").write_text(f"{name}\nnot a model\n")
    shown = reviewrank("model")
    assert shown.stdout.startswith(f"Model: {name}")
    assert "'not a model' names no model, and is ignored" in shown.stderr


def test_a_model_of_a_newer_format_is_named_and_not_used(reviewrank, saved, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(model_file, "FORMAT", model_file.FORMAT + 1)
        _, folder = saved("2031-01-01")
    assert "is of a newer format" in reviewrank("model", "use", folder).stderr
    assert store.current_model_path() == PRETRAINED


def test_a_models_name_cannot_place_it_outside_the_folder(reviewrank, tmp_path, home):
    save_model(replace(SHIPPED, name="../outside"), tmp_path)
    assert "cannot be its name" in reviewrank("model", "use", tmp_path).stderr
    assert list(home.iterdir()) == []


def test_an_unknown_name_lists_the_known_ones(reviewrank):
    assert "There are: shipped" in reviewrank("model", "use", "latest").stderr
