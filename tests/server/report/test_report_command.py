"""`reviewrank report`: its options, its folder, its memory and its cluster."""

import errno
import json
import tracemalloc
from pathlib import Path

import pytest
from distributed import Client, LocalCluster
from openpyxl import Workbook

from reviewrank.report import scoring, shared_complaints
from reviewrank_model.analysis import Analyser
from reviewrank_model.dictionaries.library import shipped_text
from tests.support.reports import FIRE, LEAKS, QUICK, reviews_of, write_table
from tests.support.servers import SHOP

ROWS = reviews_of("Kettle", 2, 1, LEAKS) + reviews_of("Urn", 1, 5, QUICK)
NAMES = ["findings.csv", "index.html", "report.xlsx", "reviews.csv"]


@pytest.fixture
def export(tmp_path):
    return write_table(tmp_path / "export.csv", ROWS)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_it_says_what_it_read_how_far_it_is_and_what_it_wrote(report):
    made = report(ROWS, out="new/folder")
    assert sorted(contents(made.folder)) == NAMES
    assert "text='text'" in made.result.stderr
    assert "Analysing: 0 of 3 reviews" in made.result.stderr
    assert "Products: 2. Reviews: 3." in made.result.stdout
    assert str(made.folder / "index.html") in made.result.stdout


def test_the_product_dictionary_column_and_encoding_can_be_given(report, tmp_path):
    path = tmp_path / "export.csv"
    path.write_text("sku,Odd one\n1,Крышка течёт.\n2,Быстро кипит.\n", "koi8-r")
    made = report([path], "--product", "Tea", "--dictionary", "toy", "--column", "text=Odd one", "--encoding", "koi8-r")
    cells = [(row["Odd one"], row["product"], row["dictionary"]) for row in made.table()]
    assert cells == [("Крышка течёт.", "Tea", "toy"), ("Быстро кипит.", "Tea", "toy")]


def test_a_file_that_names_no_product_is_one(report, tmp_path):
    files = [write_table(tmp_path / f"{name}.csv", [{"text": QUICK}]) for name in ("kettle", "urn")]
    assert report(files).column("product") == ["kettle", "urn"]


def test_an_earlier_report_is_replaced_only_by_force(reviewrank, report, export):
    folder = report([export]).folder
    (folder / "findings.csv").write_text("My notes")
    (folder / "other.txt").write_text("Mine")
    before = contents(folder)
    result = reviewrank("report", export, "--out", folder)
    assert (result.exit_code, contents(folder)) == (1, before)
    assert "add --force" in result.stderr
    assert report([export], "--force").table("findings.csv")[0]["finding"] == LEAKS
    assert sorted(contents(folder)) == sorted([*NAMES, "other.txt"])


def test_its_input_is_never_replaced(reviewrank, tmp_path):
    path = write_table(tmp_path / "reviews.csv", ROWS)
    before = contents(tmp_path)
    result = reviewrank("report", path, "--out", tmp_path / "." / ".." / tmp_path.name, "--force")
    assert (result.exit_code, contents(tmp_path)) == (1, before)
    assert "which it reads" in result.stderr


def test_a_file_that_appears_during_the_work_is_kept(reviewrank, export, tmp_path, monkeypatch):
    real = Analyser.rank
    monkeypatch.setattr(Analyser, "rank", lambda *given: (tmp_path / "index.html").write_text("Mine") and real(*given))
    assert reviewrank("report", export, "--out", tmp_path).exit_code == 1
    assert contents(tmp_path) == {"export.csv": export.read_bytes(), "index.html": b"Mine"}


@pytest.mark.parametrize(
    ("failure", "message"), [(OSError(errno.ENOSPC, "No space left"), "No space left"), (KeyboardInterrupt, "Aborted")]
)
def test_a_failure_while_writing_leaves_nothing(reviewrank, export, tmp_path, monkeypatch, failure, message):
    real = Workbook.save

    def fail(workbook, path):
        real(workbook, path)
        raise failure

    monkeypatch.setattr(Workbook, "save", fail)
    result = reviewrank("report", export, "--out", tmp_path / "new" / "folder")
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [export])
    assert message in result.stderr


def test_a_file_that_excel_has_open_leaves_the_earlier_report_whole(reviewrank, report, tmp_path, monkeypatch):
    folder, real = report(ROWS).folder, Path.rename
    before = contents(folder)

    def rename(path, target):
        if path == folder / "findings.csv":
            raise PermissionError(errno.EACCES, "It is being used by another process")
        return real(path, target)

    monkeypatch.setattr(Path, "rename", rename)
    result = reviewrank("report", write_table(tmp_path / "new.csv", ROWS[:1]), "--out", folder, "--force")
    assert (result.exit_code, contents(folder)) == (1, before)
    assert "used by another process" in result.stderr


def test_a_folder_that_cannot_be_made_is_told_before_the_work(reviewrank, export):
    result = reviewrank("report", export, "--out", export / "report")
    assert result.exit_code == 1
    assert "Cannot write the report" in result.stderr
    assert "Analysing" not in result.stderr


def test_more_columns_than_a_spreadsheet_holds_are_told_before_the_work(reviewrank, tmp_path):
    path = tmp_path / "export.jsonl"
    path.write_text("\n".join(json.dumps({"text": QUICK, f"answer {n}": 1}) for n in range(17_000)))
    result = reviewrank("report", path, "--out", tmp_path / "report")
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [path])
    assert "17,001 columns" in result.stderr


def test_memory_does_not_grow_with_the_products(report, monkeypatch):
    monkeypatch.setattr(shared_complaints, "_MOST_COMPARED", 10)
    held, real = [], Workbook.save
    monkeypatch.setattr(
        Workbook, "save", lambda *given: held.append(tracemalloc.get_traced_memory()[0]) or real(*given)
    )
    for products in (1, 10, 60):
        rows = [row for n in range(products) for row in reviews_of(f"Kettle {n}", 1, 1, FIRE + " " * 19_000 + LEAKS)]
        tracemalloc.start()
        try:
            report(rows, "--force")
        finally:
            tracemalloc.stop()
    assert held[2] - held[1] < 300_000  # Their texts alone would take nearly a megabyte.


def test_a_cluster_gives_the_same_report_with_this_computers_dictionaries(report, home, tmp_path, monkeypatch):
    monkeypatch.setattr(scoring, "_TASK_CHARACTERS", 1)
    rows = [
        {"product_title": f"Headphones {n % 3}", "text": review["text"], "rating": review["rating"]}
        for n, review in enumerate(SHOP["reviews"])
    ]
    (home / "dictionaries").mkdir()
    (home / "dictionaries" / "mine.toml").write_text(shipped_text("headphones"), "utf-8")
    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, env={"REVIEWRANK_HOME": str(tmp_path / "elsewhere")}, **options) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        there = report(rows, "--dictionary", "mine", "--scheduler", cluster.scheduler_address, out="there")
        assert sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values()) == 3
    here = report(rows, "--dictionary", "mine", out="here")
    assert set(there.column("dictionary")) == {"mine"}
    assert contents(there.folder) | {"report.xlsx": b""} == contents(here.folder) | {"report.xlsx": b""}  # It is dated.
