"""`--polarity hu-liu` on rank and serve."""

import json
import subprocess
import sys

import pytest

from tests.support.servers import REVIEWRANK

TEXT = "The battery is terrible."


@pytest.fixture
def lexicon(tmp_path, monkeypatch):
    """Holds "terrible" for praise, so a positive verdict can come from nowhere else."""
    folder = tmp_path / "corpora" / "opinion_lexicon"
    folder.mkdir(parents=True)
    (folder / "positive-words.txt").write_text(";\n\nterrible\n")
    (folder / "negative-words.txt").write_text(";\n\nsplendid\n")
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))


def test_rank(lexicon, tmp_path):
    path = tmp_path / "reviews.csv"
    path.write_text(f"text\n{TEXT}\n")

    def polarity(*options):
        printed = subprocess.check_output([*REVIEWRANK, "rank", path, "--json", "--dictionary", "phone", *options])
        return json.loads(printed)["reviews"][0]["polarity"]

    assert (polarity(), polarity("--polarity", "hu-liu")) == ("negative", "positive")


def test_serve(lexicon, start_server):
    reply = start_server(options=["--polarity", "hu-liu"]).rank({"id": "a", "text": TEXT}, dictionary="phone")
    assert reply["reviews"][0]["polarity"] == "positive"


def test_without_the_lexicon_the_server_says_how_to_get_it(reviewrank, monkeypatch, free_port):
    monkeypatch.setitem(sys.modules, "nltk.corpus", None)
    result = reviewrank("serve", "--port", free_port, "--polarity", "hu-liu")
    assert result.exit_code == 1
    assert "opinion_lexicon" in result.stderr
