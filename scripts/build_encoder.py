#!/usr/bin/env python3
"""Rebuild the sentence model. It needs the `encoder` extra; docs/sentence-model.md says how long it takes."""

import argparse
import sys
from pathlib import Path

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.training.encoder.build import RATES, build
from reviewrank_model.training.encoder.public_data import PublicData

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data")
    parser.add_argument("--work", type=Path, default=ROOT / "build/encoder", help="where finished rounds are kept")
    parser.add_argument("--rounds", type=int, default=len(RATES), help="stop after this many rounds")
    parser.add_argument("--out", type=Path, default=ROOT / "shared_model/reviewrank_model/pretrained")
    options = parser.parse_args()
    try:
        graph, vocabulary = build(PublicData(options.data), ROOT / "labels", options.work, options.rounds)
    except ReviewRankError as error:
        sys.exit(str(error))
    options.out.mkdir(parents=True, exist_ok=True)
    (options.out / "encoder.onnx").write_bytes(graph)
    (options.out / "subwords.model").write_bytes(vocabulary)


if __name__ == "__main__":
    main()
