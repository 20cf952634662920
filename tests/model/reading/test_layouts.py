"""Every layout gives the same records. The reviews here are model-written."""

import bz2
import csv
import datetime
import gzip
import io
import json
import lzma

import duckdb
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reviewrank_model.reading import ReadError, files, read_records

HEADER = ["product_id", "rating", "title", "text", "date", "helpful_votes", "total_votes"]
ROWS = [
    ["007", 4, "Café crème", 'It’s £20, and the 5" lid fits; mostly.\nSecond line', "2020-03-14", 1234, 1300],
    ["007", 1, "Leaks", "Drips from the base.", "2021-12-01", 0, 0],
    ["B2", 5, "Quiet", "Boils in two minutes | no rattle", "2019-07-30", 3, 4],
]
OBJECTS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def read(path):
    records, _ = read_records([path])
    return [
        [r.product_id, r.rating, r.title, r.text, r.day and str(day_of(r.day)), r.helpful_votes, r.total_votes]
        for r in records
    ]


def day_of(number):
    return datetime.date(1970, 1, 1) + datetime.timedelta(number)


def table(rows=(HEADER, *ROWS), **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def json_lines(objects=OBJECTS):
    return "".join(json.dumps(each) + "\n" for each in objects)


def tagged():
    fields = ("".join(f"<{name}>\n{value}\n</{name}>\n" for name, value in each.items()) for each in OBJECTS)
    return "".join(f"<review>\n{each}</review>\n" for each in fields)


def labelled():
    names = ["product/productId", "review/score", "review/summary", "review/text", "review/time", "review/helpfulness"]
    rows = [[*row[:5], f"{row[5]}/{row[6]}"] for row in ROWS]
    return "\n".join("".join(f"{n}: {value}\n" for n, value in zip(names, row, strict=True)) for row in rows)


TEXTS = {
    "commas.csv": table(),
    "semicolons.csv": table(delimiter=";"),
    "bars.txt": table(delimiter="|"),
    "broken bars.csv": table(delimiter="¦"),
    "quoted.tsv": table(delimiter="\t"),
    "all quoted.csv": table(quoting=csv.QUOTE_ALL),
    "title rows.csv": "Reviews\r\nExported 1 May, by the shop\r\n\r\n" + table(),
    "separator hint.csv": "sep=;\r\n" + table(delimiter=";"),
    "empty rows.csv": table([HEADER, [], ROWS[0], [""] * 7, *ROWS[1:], []]),
    "totals.csv": table([HEADER, ["", "-", "", "", "", "-", "-"], *ROWS, ["Total", 10, "", "", "", 1237, 1304]]),
    "joined files.csv": table([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "wrapped header.csv": table([[name.replace("_", "\n") for name in HEADER], *ROWS]),
    "wrapped header.tsv": table([[name.replace("_", "\n") for name in HEADER], *ROWS], delimiter="\t"),
    "loud header.csv": table([[f" {name.upper().replace('_', ' ')} " for name in HEADER], *ROWS]),
    "lines.jsonl": json_lines(),
    "array.json": json.dumps(OBJECTS, indent=2),
    "one line.json": json.dumps(OBJECTS),
    "reply.json": json.dumps({"errors": [], "batch": {"q0": {"limit": 3, "results": OBJECTS}}}),
    "by column.json": json.dumps({name: {n: each[name] for n, each in enumerate(OBJECTS)} for name in HEADER}),
    "tagged.review": tagged(),
    "labelled.txt": labelled(),
}


@pytest.mark.parametrize("block_size", [16, files.BLOCK_SIZE])
@pytest.mark.parametrize("name", TEXTS)
def test_text_layouts(name, block_size, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BLOCK_SIZE", block_size)
    (tmp_path / name).write_bytes(TEXTS[name].encode())
    assert read(tmp_path / name) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding, tmp_path):
    (tmp_path / "a.csv").write_bytes(table().encode(encoding))
    assert read(tmp_path / "a.csv") == ROWS


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Молния сломалась на второй день поездки.", "cp1251"),
        ("Zamek pękł już drugiego dnia, żałuję zakupu.", "cp1250"),
        ("Fermuar ikinci gün kırıldı, hiç beğenmedim.", "cp1254"),
        ("이틀 만에 지퍼가 고장났습니다.", "cp949"),
        ("It doesn’t leak and it isn’t heavy.", "cp1252"),
        ("Plain", "utf-16-le"),
    ],
)
def test_the_encodings_of_other_countries(text, encoding, tmp_path):
    (tmp_path / "a.csv").write_bytes(f'rating,text\n2,"{text}"\n'.encode(encoding))
    assert read(tmp_path / "a.csv")[0][3] == text


def test_an_encoding_can_be_named(tmp_path):
    (tmp_path / "a.csv").write_bytes("text\nCafé crème\n".encode("mac-roman"))
    [record], tally = read_records([tmp_path], encoding="mac-roman")
    assert record.text == "Café crème"
    assert tally.columns_read() == ["Read from a.csv: text='text'; mac-roman"]


@pytest.mark.parametrize("packer", [gzip, bz2, lzma])
def test_compression_is_told_by_content(packer, tmp_path):
    (tmp_path / "download").write_bytes(packer.compress(json_lines().encode()))
    assert read(tmp_path / "download") == ROWS


def test_parquet_plain_and_gzipped(tmp_path):
    (tmp_path / "a.jsonl").write_text(json_lines())
    with duckdb.connect() as database:
        database.read_json(str(tmp_path / "a.jsonl")).write_parquet(str(tmp_path / "a[1].parquet"))
    (tmp_path / "b.parquet.gz").write_bytes(gzip.compress((tmp_path / "a[1].parquet").read_bytes()))
    assert read(tmp_path / "a[1].parquet") == read(tmp_path / "b.parquet.gz") == ROWS


def test_a_parquet_time_with_a_zone(tmp_path):
    with duckdb.connect() as database:
        query = "SELECT 'Fine' AS text, TIMESTAMPTZ '2020-03-14 23:30:00+00' AS date"
        database.sql(query).write_parquet(str(tmp_path / "a.parquet"))
    assert read(tmp_path / "a.parquet")[0][4] == "2020-03-14"


def test_a_workbook_with_a_cover_sheet_and_reviews_on_two_others(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Exported by", "the shop"])
    for rows in (ROWS[:1], ROWS[1:]):
        sheet = book.create_sheet()
        for row in [["Our reviews"], [], HEADER, *([*r[:4], datetime.date.fromisoformat(r[4]), *r[5:]] for r in rows)]:
            sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == ROWS


def test_a_quotation_mark_is_text_in_amazons_tsv(tmp_path):
    texts = ['"Best ever, they said', 'a 5" screen', '"Fine"']
    lines = ["review_body\tstar_rating", *(f"{text}\t5" for text in texts)]
    (tmp_path / "a.tsv").write_text("\n".join(lines))
    assert [row[3] for row in read(tmp_path / "a.tsv")] == texts


def test_a_stray_quotation_mark_swallows_no_row(tmp_path):
    (tmp_path / "a.csv").write_text('text,rating\n"Never closed,1\nSecond,2\n"Third, quoted",3\n')
    assert [row[1] for row in read(tmp_path / "a.csv")] == [1, 2, 3]


@pytest.mark.parametrize("line", ["{1},{0}\n", "{0},{1}\n", "{1}, {0}\n", "2024-01-0{1},{0},{1}\n"])
def test_two_stray_quotation_marks_do_not_merge_the_rows_between_them(line, tmp_path):
    texts = ['"Sharp picture', "Stand wobbles", 'Too big at 32"', "Fine"]
    rows = [line.format(text, stars) for stars, text in enumerate(texts, 1)]
    (tmp_path / "a.csv").write_text(line.replace("2024-01-0{1}", "date").format("text", "rating") + "".join(rows))
    records, tally = read_records([tmp_path])
    assert [(record.rating, record.text) for record in records] == list(enumerate(texts, 1))
    assert not tally.clean


def test_a_numbered_list_in_a_cell_stays_one_review(tmp_path):
    text = "Faults\n1, the stand\n2, the remote"
    (tmp_path / "a.csv").write_text(f'rating,text\n2,"{text}"\n')
    assert [row[3] for row in read(tmp_path / "a.csv")] == [text]


def test_a_stray_quotation_mark_in_every_row(tmp_path):
    (tmp_path / "a.csv").write_text("text,title\n" + 'Only 5","Small\n' * 50_000)
    assert [row[3] for row in read(tmp_path / "a.csv")] == ['Only 5"'] * 50_000


def test_reviews_take_the_product_that_they_are_listed_under(tmp_path):
    products = [{"sku": sku, "name": f"Kettle {sku}", "reviews": [{"body": "Hot", "stars": 5}] * 2} for sku in "AB"]
    (tmp_path / "a.json").write_text(json.dumps(products))
    records, _ = read_records([tmp_path / "a.json"])
    assert [(r.product_id, r.product_title) for r in records] == [("A", "Kettle A")] * 2 + [("B", "Kettle B")] * 2


def test_folders_and_patterns_give_each_file_once(tmp_path):
    (tmp_path / "deep").mkdir()
    for name in ("a.csv", "deep/b.CSV", ".hidden.csv", "~$lock.xlsx", "photo.png"):
        (tmp_path / name).write_text(table(), encoding="utf-8", newline="")
    records, tally = read_records([tmp_path, tmp_path / "*.csv"])
    assert len(records) == 2 * len(ROWS)
    assert tally.passed_over == [tmp_path / "photo.png"]


WORDS = st.text(st.sampled_from('ab ,;"\n\té😀'), max_size=12).map(lambda text: f"x{text}x")


@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=8), st.sampled_from(",;"), st.integers(1, 60))
def test_any_written_table_is_read_back_whatever_the_block_size(tmp_path_factory, rows, separator, block_size):
    path = tmp_path_factory.mktemp("table") / "a.csv"
    path.write_bytes(table([("title", "text"), *rows], delimiter=separator).encode())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "BLOCK_SIZE", block_size)
        assert [(row[2], row[3]) for row in read(path)] == rows


@given(st.sampled_from(sorted(TEXTS)), st.integers(0, 600), st.integers(0, 40), st.binary(max_size=6))
def test_a_damaged_file_is_accounted_for_or_refused(tmp_path_factory, name, start, length, noise):
    path, content = tmp_path_factory.mktemp("damaged") / name, TEXTS[name].encode()
    path.write_bytes(content[:start] + noise + content[start + length :])
    try:
        records, tally = read_records([path])
    except ReadError as error:
        assert name in str(error)
    else:
        assert len(records) == tally.used
