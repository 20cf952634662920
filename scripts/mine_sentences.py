#!/usr/bin/env python3
"""Print training sentences that the sentence model may have wrong, as `HASH START END | TEXT`.

Put each one's label in place of its text, and save the lines in labels/sentences/ under a name that starts with
"mined". labels/README.md has the rules.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

from reviewrank_model.training.encoder.labels import read_labelled
from reviewrank_model.training.encoder.mining import mine
from reviewrank_model.training.encoder.public_data import PublicData

LABELS = Path(__file__).resolve().parent.parent / "labels"
MOST_OF_A_PRODUCT = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of public data")
    parser.add_argument("--reviews", type=int, default=40_000, help="how many to read")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    data, rng = PublicData(options.data), random.Random(options.seed)
    rows = [*data.english_reviews, *rng.sample(data.other_reviews, len(data.english_reviews) // 25)]
    rng.shuffle(rows)
    taken: Counter[str] = Counter()
    varied = []
    for row in rows:
        taken[row["product_id"]] += 1
        if taken[row["product_id"]] <= MOST_OF_A_PRODUCT:
            varied.append(row)
    known = [text for path in LABELS.glob("sentences/*.txt") for text, _, _ in read_labelled(path, data.by_hash)]
    for kind, candidates in mine(rng.sample(varied, min(options.reviews, len(varied))), known).items():
        print(f"# {kind}")
        for digest, start, end, text in candidates:
            print(digest, start, end, "|", *"".join(c if c.isprintable() else " " for c in text).split())


if __name__ == "__main__":
    main()
