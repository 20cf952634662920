"""Measures the shipped models against the test sets that people labelled.

    python -m benchmarks.model_accuracy DATA

judges     Spearman correlation with the mean of eight judges, as a mean over four categories.
polarity   Of texts in which a feature is found and whose labels agree: the mean of the two classes' accuracies.
features   Share of sentences in which one is found, among those with a labelled aspect and those with none.
safety     Share flagged, of injury reports and of 4-5 star reviews of goods.
"""

import argparse
import random
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from reviewrank_model.analysis import Analyser
from reviewrank_model.dictionaries import load_library
from reviewrank_model.schema import Product, RankRequest, Review, ScoredReview
from reviewrank_model.storage.model_file import PRETRAINED, load_model
from reviewrank_model.training.encoder.public_data import PublicData, Row, grouped

Scored = list[tuple[Row, ScoredReview]]
CONTENT_REVIEWS = 3_000


def score(analyser: Analyser, rows: Sequence[Row], page_key: str) -> Scored:
    """Rows with one value of `page_key` are a page. M-ABSA has no titles, and its domains name dictionaries."""
    scored: Scored = []
    for page in grouped(rows, page_key).values():
        reviews = [Review(str(place), row["text"], row.get("title")) for place, row in enumerate(page)]
        dictionary = page[0]["domain"] if page_key == "domain" else None
        reply = analyser.rank(RankRequest(reviews, Product(page[0].get("product_title")), dictionary))
        scored += zip(page, reply.reviews, strict=True)
    return scored


def agreement(scored: Scored, value: Callable[[Row, ScoredReview], float | None]) -> float:
    categories = {row["category"] for row, _ in scored}
    columns = ([(value(r, own) or 0, r["human_score"]) for r, own in scored if r["category"] == c] for c in categories)
    return float(np.mean([spearmanr(pairs).statistic for pairs in columns]))


def polarity(scored: Scored) -> float:
    labelled = [({aspect["polarity"] for aspect in row["aspects"]}, own) for row, own in scored if own.features]
    sides = ("positive", "negative")
    return float(np.mean([np.mean([own.polarity == s for signs, own in labelled if signs == {s}]) for s in sides]))


def flagged(scored: Scored) -> float:
    return float(np.mean(["safety" in own.flags for _, own in scored]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of public data")
    data, model = PublicData(parser.parse_args().data), load_model(PRETRAINED)
    analyser = Analyser(model, load_library(None, model.feature_weights))

    judged = score(analyser, data.rows("judged/*"), "product_title")
    print(f"judges: default {agreement(judged, lambda _, own: own.helpfulness):.3f}", end=", ")
    print(f"gain {agreement(judged, lambda _, own: own.gain):.3f}", end=", ")
    print(f"length {agreement(judged, lambda row, _: len(row['text'].split())):.3f}")

    sentences = score(analyser, [row | {"title": None} for row in data.rows("sentences/test/*")], "product_title")
    found, stray = (np.mean([bool(own.features) for r, own in sentences if bool(r["aspects"]) == a]) for a in (1, 0))
    print(f"Hu and Liu's sentences: polarity {polarity(sentences):.1%}, features {found:.0%} and {stray:.0%}")
    for language, rows in grouped(data.rows("languages/parallel/test/*"), "lang").items():
        print(f"M-ABSA, {language}: polarity {polarity(score(analyser, rows, 'domain')):.1%}")

    injuries = score(analyser, data.rows("safety/test/*"), "id")
    content = [row for row in data.rows("reviews/test/*") if (row["rating"] or 0) >= 4 and row["category"] != "books"]
    alarms = score(analyser, random.Random(1).sample(content, CONTENT_REVIEWS), "product_id")
    print(f"safety: {flagged(injuries):.0%} of {len(injuries)} injuries, {flagged(alarms):.2%} of content reviews")


if __name__ == "__main__":
    main()
