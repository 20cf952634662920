"""Nothing is dropped silently, and a file that cannot be read is named with the cause."""

import gzip
import io

import duckdb
import pytest
from rich.console import Console

from reviewrank_model.reading import ReadError, ReviewFiles, files, parse_columns, read_records


def printed(tally):
    console = Console(file=io.StringIO(), width=200)
    console.print(tally)
    return console.file.getvalue()


def test_the_closing_table_accounts_for_every_row(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BLOCK_SIZE", 16)
    (tmp_path / "[red].csv").write_text("text,rating\nGood,5\n\nOdd,\x1b[2Jlots\nToo,many,cells\nFine,4\n")
    records, tally = read_records([tmp_path])
    assert [record.text for record in records] == ["Good", "Odd", "Fine"]
    lines = [" ".join(line.split()) for line in printed(tally).splitlines()]
    assert "[red].csv CSV 5 3 2" in lines
    assert "skipped 1: empty row (first in row 2)" in lines
    assert "skipped 1: more cells than the header (first in row 4: 'Too,many,cells')" in lines
    assert r"kept 1: rating left out: not understood (first in row 3: '\x1b[2Jlots')" in lines


def test_a_broken_json_line_costs_only_itself(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": "One"}\n{"text": "Tw\n7\n{"text": "Three"}\n')
    records, tally = read_records([tmp_path / "a.jsonl"])
    assert [record.text for record in records] == ["One", "Three"]
    assert "not valid JSON (first in row 2" in printed(tally)


def test_unusual_columns_are_named_and_can_be_mapped(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("Said,Marks\nLoud fan,2\n")
    with pytest.raises(ReadError, match=r"Columns found: 'Said', 'Marks'.*--column text=NAME"):
        read_records([path])
    with pytest.raises(ReadError, match="No file has the column 'Mark'"):
        read_records([path], parse_columns(["text=Said", "rating=Mark"]))
    with pytest.raises(ReadError, match="The fields are: text, pros, cons, title"):
        parse_columns(["words=Said"])
    [record], _ = read_records([path], parse_columns(["text=said", "rating=Marks"]))
    assert (record.text, record.rating) == ("Loud fan", 2)


def test_a_column_can_be_left_unread(tmp_path):
    (tmp_path / "a.csv").write_text("text,score\nLoud fan,3\n")
    assert read_records([tmp_path], parse_columns(["rating="]))[0][0].rating is None


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"", "it is empty"),
        ("a.csv", b"text,rating\n", "it holds no reviews"),
        ("a.csv.gz", gzip.compress(b"text\n" + b"Good\n" * 99)[:-9], "damaged or cut short"),
        ("a.json", b'[{"text": "One"}, {"text": "Tw', "not valid JSON after 1 items"),
        ("a.json", b'```json\n[{"text": "One"}]', "it is not JSON"),
        ("a.json", b"[" * 9999 + b'{"text":' * 9999, "damaged"),
        ("a.json", b'[{"text": ' + b"9" * 5000 + b"}]", "damaged"),
        ("a.parquet", b"PAR1 and no more", "damaged Parquet file"),
        ("a.xlsx", b"PK\x03\x04 and no more", "not a readable xlsx workbook"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "Save it as xlsx or CSV"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_files(name, content, cause, tmp_path):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ReadError, match=f"Cannot read .*{name}: .*{cause}"):
        read_records([tmp_path / name])


def test_a_parquet_file_with_a_damaged_column_name(tmp_path):
    path = tmp_path / "a.parquet"
    with duckdb.connect() as database:
        database.sql("SELECT 'Fine' AS text, 1 AS other").write_parquet(str(path))
    path.write_bytes(path.read_bytes().replace(b"other", b"oth\xffr"))
    with pytest.raises(ReadError, match="damaged"):
        read_records([path])


@pytest.mark.parametrize("quote", ["", '"'])
def test_a_cell_past_the_limit(quote, tmp_path):
    (tmp_path / "a.csv").write_text(f"rating,text\n4,Fine\n5,{quote}{'long ' * (files.ROW_LIMIT // 5 + 9)}{quote}\n")
    with pytest.raises(ReadError, match=r"a row is longer than the limit of 16,777,216 characters\. It starts '5,"):
        read_records([tmp_path])


def test_one_row_in_another_encoding_is_named_and_spoils_no_other(tmp_path):
    (tmp_path / "a.csv").write_bytes("text\nIt’s dry\n".encode() + "Bought in Málaga\n".encode("cp1252") * 3)
    records, tally = read_records([tmp_path])
    assert records[0].text == "It’s dry"
    assert "kept 3: text with characters in another encoding; see --encoding (first in row 2" in printed(tally)


def test_a_missing_file_and_a_folder_without_reviews(tmp_path):
    with pytest.raises(ReadError, match="There is no file or folder"):
        read_records([tmp_path / "*.csv"])
    with pytest.raises(ReadError, match="holds no review files"):
        read_records([tmp_path])


def test_a_file_that_changes_between_two_readings_is_refused(tmp_path):
    (tmp_path / "a.csv").write_text("text\nOne\n")
    found = ReviewFiles([tmp_path])
    (tmp_path / "a.csv").write_text("text\nNought\nOne\n")
    with pytest.raises(ReadError, match="changed while it was being read"):
        list(found.batches())
