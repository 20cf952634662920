"""The files in `labels/`, and their reader."""

import re
from pathlib import Path

import pytest

from reviewrank_model.encoder.outputs import TOPICS
from reviewrank_model.errors import ReviewRankError
from reviewrank_model.training.encoder.labels import Label, parse_label, read_labelled, read_written, text_hash

LABELS = Path(__file__).parents[3] / "labels"


def test_a_label_is_read():
    expected = Label(3, None, {"screen": "positive", "battery": "negative"}, frozenset({"measure"}))
    assert parse_label("3 ~ screen+ battery- @measure") == expected


@pytest.mark.parametrize("label", ["4 +", "1 good", "1 + colour+", "1 + price", "1 + @fire", "1"])
def test_a_bad_label_is_named_with_its_line(tmp_path, label):
    (tmp_path / "bad.txt").write_text(f"# A comment\nen | {label} | Text")
    with pytest.raises(ReviewRankError, match="line 2"):
        list(read_written(tmp_path / "bad.txt"))


def test_a_public_sentence_is_found_by_its_hash_and_offsets(tmp_path):
    text = "I like it. The lid leaks."
    (tmp_path / "labels.txt").write_text(f"{text_hash(text)} 11 25 | 2 - durability-")
    [found] = read_labelled(tmp_path / "labels.txt", {text_hash(text): (text, "en")})
    assert (found.text, found.label.topics) == ("The lid leaks.", {"durability": "negative"})


@pytest.mark.parametrize("path", sorted(LABELS.glob("written/*.txt")), ids=lambda path: path.name)
def test_every_written_example_can_be_read(path):
    assert all(example.text and len(example.language) == 2 for example in read_written(path))


@pytest.mark.parametrize("path", sorted(LABELS.glob("sentences/*.txt")), ids=lambda path: path.name)
def test_the_labels_of_public_sentences_hold_none_of_their_text(path):
    for line in path.read_text("utf-8").splitlines()[1:]:
        key, _, label = line.partition(" | ")
        assert re.fullmatch(r"[0-9a-f]{12} \d+ \d+", key)
        assert parse_label(label)


def test_the_guide_defines_every_topic():
    assert tuple(re.findall(r"^\| `([a-z]+)` \|", (LABELS / "README.md").read_text("utf-8"), re.MULTILINE)) == TOPICS
