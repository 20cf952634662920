#!/usr/bin/env python3
"""Fit the weights of the findings and the answers, for the shipped sentence model. It needs the `train` extra."""

import argparse
import sys
from pathlib import Path

import msgspec

from reviewrank_model.errors import ReviewRankError
from reviewrank_model.findings.weights import FILE
from reviewrank_model.training.encoder.labelled_pages import read_pages
from reviewrank_model.training.encoder.labels import text_hash
from reviewrank_model.training.encoder.public_data import PublicData
from reviewrank_model.training.fitting.fit_findings import fit_findings, read_page

PAGES = Path(__file__).resolve().parent.parent / "labels/pages.txt"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data")
    data = PublicData(parser.parse_args().data)
    ratings = {text_hash(row["text"]): row.get("rating") for row in data.english_reviews}
    weights = fit_findings([read_page(page, ratings) for page in read_pages(PAGES, data.by_hash) if page.held_out])
    FILE.write_bytes(msgspec.json.encode(weights) + b"\n")
    print(weights)


if __name__ == "__main__":
    try:
        main()
    except ReviewRankError as error:
        sys.exit(str(error))
