"""A refresh from arbitrary text, from the file to a saved model that scores."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from reviewrank_model.reading import ReviewFiles
from reviewrank_model.reading.record import Record
from reviewrank_model.storage.model_file import load_model, save_model
from reviewrank_model.training.data import corpus as needs
from reviewrank_model.training.fitting.fit import fit_model
from reviewrank_model.training.streaming.stream import stream_split
from reviewrank_model.training.streaming.workers import Workers
from tests.support.shipped_model import CRITICAL, FORMAT_1, THOROUGH, analyser_of, scored
from tests.support.voted_reviews import write_reviews

# Pieces that the tokeniser splits, joins or drops, and spaces that only some splitters know.
AWKWARD = ["n't", " n't", "do n't", "'s", "'", "$", "1,2", "3rd", "İ", "ß", "ﬁ", "a\u1680b", "\x1c", "\0", "\n", " "]
TEXTS = st.lists(st.text(max_size=12) | st.sampled_from(AWKWARD), max_size=8).map("".join)


def refreshed(base, texts, folder):
    """Each text is a title, a product's name and the end of a review. Two reviews of plain English stand beside it."""
    records = [
        Record(text, title, 3, product_title=title, helpful_votes=votes, total_votes=9)
        for votes, prose in ((9, THOROUGH), (0, CRITICAL))
        for number, own in enumerate(texts)
        for text, title in (
            (f"{prose * 2} {number} {own}", own),
            (f"{number} {prose}", None),
            (f"{prose} {number}", None),
            (own, None),
        )
    ]
    with ThreadPoolExecutor(1) as pool:
        split = stream_split(ReviewFiles([write_reviews(folder / "dump.jsonl", records)]), Workers(pool, 1))
    return load_model(save_model(fit_model(split.whole(), base), folder))


@settings(max_examples=12)
@given(st.lists(TEXTS, min_size=1, max_size=4))
@example(["I did n't, n't. (n't) 'n't", *AWKWARD])
def test_any_text_can_be_learned_from_and_built_upon(texts):
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        patch.setattr(needs, "GAIN_NEEDS", 1)
        patch.setattr(needs, "VOTES_NEED", 1)
        first = refreshed(load_model(FORMAT_1), texts, Path(folder))
        second = refreshed(first, texts, Path(folder))
    assert second.card.count("corrected by this data") == 2
    assert second.lexicon.words == first.lexicon.words
    assert len(second.lexicon.words) + 1 == len(second.votes.words) == len(second.gain.term_of_word)
    assert 0 < scored(THOROUGH, analyser=analyser_of(second)).gain < 1
