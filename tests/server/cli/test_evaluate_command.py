"""`reviewrank evaluate`, as a user runs it."""

import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest
from bs4 import BeautifulSoup

from reviewrank_model.storage.model_file import PRETRAINED, load_model, save_model, text_marks
from tests.support.voted_reviews import made_up_reviews, write_reviews

REPORT = Path("reviewrank-evaluation.html")
RANKINGS = ["Default ranking", "Gain", "InfoRank", "Length", "TF-IDF regression"]
CLASSIFIERS = ["Helpfulness gain", "Naive Bayes", "Linear SVM", "Decision tree"]


@pytest.fixture
def evaluate(reviewrank, tmp_path, monkeypatch):
    """`evaluate(records, *options)` gives the exit code, and the output as one line."""
    monkeypatch.chdir(tmp_path)

    def run(records, *options, name="reviews.jsonl", text_column="text"):
        result = reviewrank("evaluate", write_reviews(Path(name), records, text_column), "--draws", 2, *options)
        return result.exit_code, " ".join(result.output.split())

    return run


def read_report():
    return BeautifulSoup(REPORT.read_text(encoding="utf-8"), "html.parser")


def rows_of(table):
    return {row.th.text: [cell.text for cell in row.select("td")] for row in table.select("tbody tr")}


def changed(records, **fields):
    return [msgspec.structs.replace(record, **fields) for record in records]


def test_the_terminal_and_a_self_contained_report_give_the_same_figures(evaluate):
    code, output = evaluate(made_up_reviews() + changed(made_up_reviews(seed=1), total_votes=None))
    report = read_report()
    ranking, leads, classification, likelihood = tables = list(map(rows_of, report.select("table")))
    assert code == 0
    assert (list(ranking), list(leads), list(classification)) == (RANKINGS, RANKINGS[1:], CLASSIFIERS)
    assert len(ranking["Gain"]) == 3
    assert float(ranking["InfoRank"][0].split()[0]) > 0.8
    assert float(likelihood["Observed share (eq. 11)"][0]) > float(likelihood["Gain (eq. 12)"][0])
    assert all(" ".join([name, *cells]) in output for table in tables for name, cells in table.items())

    assert re.findall(r"Figure (\d)\.", report.text) == ["1", "2", "3", "4"]
    assert [image["src"].partition(",")[0] for image in report.select("[src]")] == ["data:image/svg+xml;base64"] * 5
    assert not report.select("script, link, [href]")


def test_the_order_of_the_rows_does_not_change_the_report(evaluate):
    evaluate(made_up_reviews())
    first = REPORT.read_bytes()
    evaluate(made_up_reviews()[::-1])
    assert REPORT.read_bytes() == first


def test_every_table_and_plot_of_training_reviews_is_marked(evaluate, tmp_path):
    records = made_up_reviews()
    save_model(replace(load_model(PRETRAINED), marks=text_marks(r.text for r in records)), tmp_path / "model")
    _, output = evaluate(records, "--model", "model")
    assert "These figures are NOT held out" in output
    assert ["NOT held out" in title.text for title in read_report().section.select("h3, figcaption")] == [True] * 3


def test_the_regression_never_learns_from_the_measured_products(evaluate):
    _, output = evaluate(made_up_reviews(), "--baseline-data", "reviews.jsonl")
    assert "The TF-IDF regression is left out" in output
    evaluate(made_up_reviews(), "--baseline-data", write_reviews(Path("other.jsonl"), made_up_reviews(seed=1)))
    assert float(rows_of(read_report().table)["TF-IDF regression"][0].split()[0]) > 0.85


def test_one_category_of_a_file_with_an_unusual_column(evaluate):
    code, output = evaluate(made_up_reviews(), "--category", "Phones", "--column", "text=Said", text_column="Said")
    assert code == 0
    assert "144 distinct reviews in Phones, of 288 read" in output
    assert "Not measured. It needs 10 products" in output
    assert "A draw takes 72 of each" in output


def test_upvotes_alone_are_ranked_without_the_papers_experiment(evaluate):
    code, output = evaluate(changed(made_up_reviews(), total_votes=None, rating=None))
    assert code == 0
    assert "Up-vote pairs 12 products" in output
    assert "Not measured. It needs 30 Helpful and 30 Unhelpful" in output


def test_reviews_in_other_languages_are_counted_and_left_out(evaluate):
    records = made_up_reviews()
    records[0].text = "Die Schuhe sind sehr bequem und ich würde sie auch wieder kaufen, aber nicht zu diesem Preis."
    assert "287 reviews of 12 products. Left out as not English: 1." in evaluate(records)[1]


def test_a_name_stays_text_in_the_terminal_and_the_report(evaluate):
    name = "<script>[red]:smile:\x1b[2J"
    _, output = evaluate(changed(made_up_reviews(products=3), category=name), "--category", name)
    shown = r"<script>[red]:smile:\u001b[2J"
    assert shown in output
    assert shown in read_report().p.text


@pytest.mark.parametrize(
    ("records", "options", "message"),
    [
        (made_up_reviews(products=1), [], "These have 12 and 12."),
        (changed(made_up_reviews(), text=" "), [], "too little to measure in these reviews (0)"),
        (made_up_reviews(), ["--category", "boats"], "The commonest are: tablets, phones."),
        (made_up_reviews(), ["--report", "reviews.jsonl"], "must end in .html"),
        (made_up_reviews(), ["--report", "nowhere/report.html"], "no folder 'nowhere'"),
        (made_up_reviews(), ["--model", "reviews.jsonl"], "damaged"),
    ],
)
def test_what_cannot_be_done_is_explained_and_writes_nothing(evaluate, tmp_path, records, options, message):
    code, output = evaluate(records, *options)
    assert code != 0
    assert message in output
    assert [path.name for path in tmp_path.iterdir()] == ["reviews.jsonl"]


def test_a_missing_extra_is_named():
    program = "import sys; sys.modules['matplotlib'] = None; from reviewrank.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", program, "evaluate", "reviews.csv"], capture_output=True, text=True)
    assert result.returncode == 1
    assert "`train` extra" in result.stderr
