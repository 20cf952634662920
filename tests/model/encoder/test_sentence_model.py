"""The shipped sentence model as a piece of machinery. `tests/model/test_quality.py` tests what it understands."""

import os
import subprocess
import sys

import numpy as np
import pytest

from reviewrank_model.encoder import sentence_model
from reviewrank_model.encoder.runtime import Runtime
from reviewrank_model.encoder.sentence_model import CARD, FOLDER, GRAPH, VOCABULARY, SentenceModel
from reviewrank_model.errors import ModelError

FIRST, SECOND = ("The screen is bright", "but the battery is weak."), ("The strap broke after a week.",)


@pytest.fixture
def model():
    return SentenceModel(FOLDER)


@pytest.fixture
def windows_read(monkeypatch):
    counts, run = [], Runtime.run
    monkeypatch.setattr(
        Runtime, "run", lambda self, windows, pool: counts.append(len(windows)) or run(self, windows, pool)
    )
    return counts


def test_it_is_at_most_35_mb_and_its_card_credits_the_teacher():
    assert sum((FOLDER / name).stat().st_size for name in (GRAPH, VOCABULARY)) <= 35_000_000
    assert "paraphrase-multilingual-MiniLM-L12-v2" in CARD.read_text("utf-8")


def test_predictions_do_not_depend_on_the_rest_of_the_batch(model):
    others = [(f"The {noun} broke after a week.",) for noun in ("lid", "fan", "strap!!!", "手机", "box")]
    [alone] = model.read([[SECOND]])
    *_, among = SentenceModel(FOLDER).read([others, [FIRST], [SECOND]])
    assert np.array_equal(alone.rows, among.rows)


def test_a_sentence_too_long_for_one_window_still_has_a_row_per_clause(model):
    [read] = model.read([[("the battery lasts for hours " * 6,) * 5, FIRST]])
    assert len(read.rows) == 7
    assert np.isfinite(read.rows).all()


def test_only_new_sentences_are_read(model, windows_read):
    model.read([[FIRST], [FIRST]])
    model.read([[FIRST], [SECOND]])
    assert windows_read == [1, 1]


def test_the_cache_is_bounded(monkeypatch, windows_read):
    monkeypatch.setattr(sentence_model, "CACHED_CLAUSES", 2)
    model = SentenceModel(FOLDER)
    for sentence in (FIRST, SECOND, SECOND, FIRST):
        model.read([[sentence]])
    assert windows_read == [1, 1, 0, 1]


def test_a_translation_is_embedded_nearer_than_another_complaint(model):
    texts = ["The battery runs out too quickly.", "Der Akku ist viel zu schnell leer.", "The screen scratches easily."]
    english, german, other = model.read([[(text,) for text in texts]])[0].embeddings
    assert english @ german > english @ other + 0.3


def test_onnxruntimes_telemetry_never_starts(tmp_path):
    """When it does, it stores a device id and a queue of events in these folders. It also keeps off when CI is set."""
    folders = dict.fromkeys(("HOME", "TMPDIR", "XDG_CACHE_HOME"), str(tmp_path))
    code = "from reviewrank_model.encoder.sentence_model import *; shipped_sentence_model().read([[('Good.',)]])"
    subprocess.run([sys.executable, "-c", code], env={"PATH": os.environ["PATH"], **folders}, check=True)
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_installation_is_named(tmp_path):
    (tmp_path / VOCABULARY).write_bytes((FOLDER / VOCABULARY).read_bytes())
    (tmp_path / GRAPH).write_bytes(b"not a graph")
    with pytest.raises(ModelError, match="Install ReviewRank again"):
        SentenceModel(tmp_path)
