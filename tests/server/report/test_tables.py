"""reviews.csv, findings.csv and report.xlsx."""

import csv
import json
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from reviewrank.report import spreadsheets
from tests.support.reports import LEAKS, QUICK, reviews_of, write_table
from tests.support.shipped_model import SWAHILI, THOROUGH, scored

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@SUM(A1)", "\t=1+1", "＝1+1"]


def test_every_row_and_column_keeps_its_place_and_ours_follow(report):
    rows = [
        {"order": "A", "product_title": "Acme Z5 phone", "text": THOROUGH, "rating": "4"},
        {"order": "B", "product_title": "Trail running shoes", "text": 'Wide, "soft"\nand &amp; dry', "rating": "5"},
        {"order": "C", "product_title": "Acme Z5 phone", "text": "", "rating": "1"},
        {"order": "D", "product_title": "Acme Z5 phone", "text": THOROUGH, "rating": "4"},
        {"order": "E", "product_title": "Acme Z6 phone", "text": THOROUGH, "rating": "4"},
        {"order": "F", "product_title": "Acme Z6 phone", "text": SWAHILI, "rating": "4"},
    ]
    made = report(rows)
    table = made.table()
    assert [dict(list(row.items())[:4]) for row in table] == rows
    assert list(table[0])[:9] == [*rows[0], "helpfulness", "category", "language", "dictionary", "flags"]
    assert made.column("dictionary") == ["phone", "shoes", "phone", "phone", "phone", "phone"]
    assert made.column("flags")[2:] == ["", "duplicate", "", "unsupported-language"]
    assert made.column("rank") == ["1", "1", "", "2", "1", ""]
    assert float(table[0]["helpfulness"]) == scored(THOROUGH).helpfulness
    assert (table[2]["helpfulness"], table[2]["note"]) == ("", "No text")
    assert (made.folder / "reviews.csv").read_bytes().startswith(b"\xef\xbb\xbforder,")


def test_the_first_of_equal_copies_is_the_original(report):
    made = report(reviews_of("Phone", 7, 5) + reviews_of("Phone", 2, 5, THOROUGH))  # Rows 9 and 10.
    assert made.column("flags")[7:] == ["", "duplicate"]


def test_our_column_gives_way_where_the_input_has_its_name(report):
    [row] = report([{"text": QUICK, "category": "Kitchen", "Language": "EN-GB", "reviewrank_category": "old"}]).table()
    assert (row["category"], row["Language"], row["reviewrank_category"]) == ("Kitchen", "EN-GB", "old")
    assert (row["reviewrank_reviewrank_category"], row["reviewrank_language"]) == ("poor", "en")


def test_files_with_different_columns_share_one_table_and_their_products(report, tmp_path):
    first = write_table(tmp_path / "shop.csv", [{"product_title": "Kettle", "text": LEAKS, "store": "Leeds"}])
    second = tmp_path / "app.jsonl"
    second.write_text(json.dumps({"body": QUICK, "product_title": "Kettle", "tags": ["a", "é"], "verified": True}))
    made = report([first, second])
    assert [list(row.values())[:6] for row in made.table()] == [
        ["Kettle", LEAKS, "Leeds", "", "", ""],
        ["Kettle", "", "", QUICK, '["a", "é"]', "true"],
    ]
    assert made.column("file") == [str(first), str(second)]
    assert made.texts(".product h3") == ["Kettle"]


def test_a_row_that_is_no_review_stays_with_the_reason(report, tmp_path):
    path = tmp_path / "export.csv"
    path.write_text(f"name,text,rating\nAl,{LEAKS},1\n,,\nBo,{QUICK},5\nTotal,,3\n,,\n,,\n")
    made = report([path])
    assert made.column("name") == ["Al", "", "Bo", "Total"]
    assert [note.startswith("Skipped: ") for note in made.column("note")] == [False, True, False, True]


def test_ids_keep_their_zeros_and_digits(report):
    ids = ["00123", "12345678901234567890", "1E5", "1.50", "3-4"]
    made = report([{"order": each, "text": QUICK, "rating": "5"} for each in ids])
    assert made.column("order") == ids
    assert [row["order"].value for row in made.sheet()] == ids
    assert made.sheet()[0]["rating"].value == 5


def test_no_cell_becomes_a_formula(report):
    rows = [{"product_title": "=Kettle()", "text": f"={LEAKS}", "=head": each, "change": "-1.5"} for each in FORMULAS]
    made = report(rows)
    assert made.column("'=head") == [f"'{each}" for each in FORMULAS]
    assert made.column("change") == ["-1.5"] * len(rows)
    assert made.table("findings.csv")[0]["product"] == "'=Kettle()"
    assert [row["=head"].value for row in made.sheet()] == FORMULAS
    cells = [cell for sheet in load_workbook(made.folder / "report.xlsx") for row in sheet.iter_rows() for cell in row]
    assert "f" not in {cell.data_type for cell in cells}


@given(st.lists(st.text('=+-@;\r\n\t "a1(|,', max_size=12), min_size=2, max_size=3))
def test_no_cell_starts_a_formula_whether_commas_or_semicolons_separate(tmp_path_factory, cells):
    path = tmp_path_factory.getbasetemp() / "formulas.csv"
    spreadsheets.write_csv(path, [cells])
    for separator in ",;":
        with path.open(encoding="utf-8-sig", newline="") as file:
            read = [cell for row in csv.reader(file, delimiter=separator) for cell in row]
        assert not [cell for cell in read if cell.startswith(("=", "+a(", "-a(", "@a(", "+a|", "-a|"))]


def test_a_list_inside_a_review_is_left_as_it_is(report):
    text = "Good:\n- quick (three minutes)\n+ quiet; -5 pounds in the sale"
    assert report([{"text": text}]).column("text") == [text]


def test_a_cell_that_excel_cannot_hold_is_cut_with_a_warning(report):
    made = report([{"text": QUICK, "picture": "😀" * 20_000}, {"text": LEAKS, "picture": "a" * 32_767}])
    assert made.column("picture") == ["😀" * 16_383 + "…", "a" * 32_767]
    assert "Longer cells were cut in the tables: 1." in made.result.stderr


def test_characters_that_no_file_can_hold_are_replaced(report, tmp_path):
    path = tmp_path / "export.jsonl"
    path.write_text(json.dumps({"product_title": "Mug \ud83d", "text": QUICK, "name": "A\x00\x1b\uffff"}))
    assert report([path]).sheet()[0]["name"].value == "A\ufffd\ufffd\ufffd"


def test_a_finding_has_its_count_stars_dates_and_trend(report):
    rows = reviews_of("Kettle", 30, 5, QUICK, date="2021-03-01") + reviews_of("Kettle", 10, 5, QUICK, date="2024-02-01")
    rows += reviews_of("Kettle", 5, 1, LEAKS, date="2024-01-05") + reviews_of("Kettle", 5, 2, LEAKS, date="2024-02-01")
    made = report(rows)
    complaint, praise = made.table("findings.csv")
    assert complaint == {
        **{"product": "Kettle", "product_id": "Kettle", "kind": "complaint", "finding": LEAKS, "reviews": "10"},
        **{"percent": "20.0", "average_stars": "1.5", "trend": "rising", "recent_percent": "50.0"},
        **{"earlier_percent": "0.0", "first_date": "2024-01-05", "last_date": "2024-02-01"},
        **{"row": "42", "quote_2": "", "quote_3": ""},
    }
    assert (praise["kind"], praise["reviews"], praise["trend"]) == ("praise", "40", "falling")
    assert made.column("complaints") == [""] * 40 + [LEAKS] * 10
    assert made.sheet("Findings")[0]["first_date"].value == datetime(2024, 1, 5)


@pytest.mark.parametrize(("rows", "sheets"), [(0, [1]), (99, [100]), (100, [100, 2]), (250, [100, 100, 53])])
def test_rows_past_a_sheets_limit_go_on_in_another(tmp_path, monkeypatch, rows, sheets):
    monkeypatch.setattr(spreadsheets, "_SHEET_ROWS", 100)
    spreadsheets.write_workbook(tmp_path / "book.xlsx", {"Reviews": [["n"], *([n] for n in range(rows))]})
    values = [[value for (value,) in sheet.values] for sheet in load_workbook(tmp_path / "book.xlsx")]
    assert list(map(len, values)) == sheets
    assert [value for sheet in values for value in sheet[1:]] == list(range(rows))
