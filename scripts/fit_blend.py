#!/usr/bin/env python3
"""Fit the weights and the scale of the default ranking, for the shipped sentence model. It needs the `train` extra."""

import argparse
import sys
from pathlib import Path

import msgspec
import numpy as np

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.evaluation.selection import select
from reviewrank_model.reading import read_records
from reviewrank_model.scoring.ranker import BLEND
from reviewrank_model.training.encoder.labels import read_ratings, read_texts, read_written, text_hash
from reviewrank_model.training.fitting.english import english_reviews
from reviewrank_model.training.fitting.fit_blend import choose_sample, fit_blend, fold_models, held_out_signals
from reviewrank_model.training.fitting.fit_generic import fit_generic

LABELS = Path(__file__).resolve().parent.parent / "labels"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data")
    records, _ = english_reviews(select(read_records([parser.parse_args().data / "reviews/train"])[0]))
    ratings, hashes = read_ratings(LABELS / "reviews.txt"), [text_hash(record.text) for record in records]
    sample = choose_sample(records, [digest in ratings for digest in hashes])
    print("{:,} voted, {:,} rated and {:,} broad".format(*map(len, sample.parts)), flush=True)
    signals = held_out_signals(records, np.concatenate(sample.parts), fold_models(records))
    generic = [text for path in sorted(LABELS.glob("generic/*.txt")) for text in read_texts(path)]
    written = [row for path in sorted(LABELS.glob("written/*.txt")) for row in read_written(path)]
    real = [(records[place].text, kind) for place, kind in zip(sample.broad, sample.kinds, strict=True)]
    rated = np.array([ratings[hashes[place]] for place in sample.rated])
    blend = fit_blend(records, sample, rated, signals, fit_generic(generic, written, real))
    BLEND.write_bytes(msgspec.json.encode(blend) + b"\n")
    print(blend.weights)


if __name__ == "__main__":
    try:
        main()
    except ReviewRankError as error:
        sys.exit(str(error))
