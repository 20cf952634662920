"""Measures the findings against people's picks, and the answers to questions against `labels/pages.txt`.

    python -m benchmarks.findings_accuracy DATA

headlines  Of each product's first three on a side, the share that one of three people also picked for that side. A
           headline and a pick are the same if one holds the other.
questions  On the pages that the sentence model has not seen: how often the first review answers, where one does,
           and how often no review is said to answer, where none does.
"""

import argparse
import re
from pathlib import Path
from statistics import mean

from reviewrank_model.analysis import Analyser
from reviewrank_model.dictionaries import load_library
from reviewrank_model.schema import Product, RankRequest, Review
from reviewrank_model.storage.model_file import PRETRAINED, load_model
from reviewrank_model.training.encoder.labelled_pages import Page, read_pages
from reviewrank_model.training.encoder.public_data import PublicData, Row

PAGES = Path(__file__).parents[1] / "labels/pages.txt"


def is_picked(headline: str, picks: list[str]) -> bool:
    ours, *theirs = ("".join(re.findall(r"\w", text.lower())) for text in (headline, *picks))
    return any(ours in own or own in ours for own in theirs if own)


def report_headlines(analyser: Analyser, products: list[Row]) -> None:
    for polarity, side in (("negative", "cons"), ("positive", "pros")):
        picked = []
        for row in products:
            texts = (" ".join(segment["text"] for segment in review["segments"]) for review in row["reviews"])
            reviews = [Review(str(place), text) for place, text in enumerate(texts)]
            findings = analyser.rank(RankRequest(reviews, Product(row["product_title"]))).findings
            headlines = [finding.mentions[0].quote for finding in findings if finding.polarity == polarity]
            picked += [is_picked(own, [pick for picks in row[side] for pick in picks]) for own in headlines[:3]]
        print(f"headlines, {side}: {mean(picked):.0%} of {len(picked)}")


def report_questions(analyser: Analyser, pages: list[Page]) -> None:
    answered, unanswered = [], []
    for page in pages:
        reviews = [Review(str(place), own.fields[0].source) for place, own in enumerate(page.documents)]
        owners = [review.id for review, own in zip(reviews, page.documents, strict=True) for _ in own.clauses]
        for question, clauses in page.answers.items():
            reply = analyser.rank(RankRequest(reviews, query=question))
            is_said = any(review.answer for review in reply.reviews)
            if clauses:
                answered.append(is_said and reply.order[0] in {owners[clause] for clause in clauses})
            else:
                unanswered.append(not is_said)
    print(f"questions: {mean(answered):.0%} of {len(answered)} with an answer", end=", ")
    print(f"{mean(unanswered):.0%} of {len(unanswered)} with none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of public data")
    data, model = PublicData(parser.parse_args().data), load_model(PRETRAINED)
    analyser = Analyser(model, load_library(None, model.feature_weights))
    report_headlines(analyser, data.rows("summaries/*"))
    report_questions(analyser, [page for page in read_pages(PAGES, data.by_hash) if page.held_out])


if __name__ == "__main__":
    main()
