"""Columns are chosen by their names and by what they hold. The files here are model-written."""

import datetime

import openpyxl
import pytest

from reviewrank_model.reading import ReadError, read_records
from reviewrank_model.text.headings import split_passages

BAD, GOOD = "The zip split on the second day of the trip.", "It keeps the rain out and packs down small."
MAY_4 = (datetime.date(2025, 5, 4) - datetime.date(1970, 1, 1)).days


@pytest.fixture
def read(tmp_path):
    def read(*lines, name="a.csv", encoding="utf-8", **wanted):
        (tmp_path / name).write_text("\n".join(lines), encoding=encoding)
        return read_records([tmp_path / name], wanted)

    return read


@pytest.mark.parametrize(
    ("header", "first", "second", "title"),
    [
        ("Review,Content", "Awful", "Lovely", "Awful"),
        ("Text,Content", "Awful", "Lovely", "Awful"),
        ("Review Text,Comment", "", "", None),
        ("Review,Summary", "Waste of money", "Must buy!", "Waste of money"),
        ("Review,What happened", "Awful", "Lovely", "Awful"),
        ("Review,Comment", "501", "502", None),
        ("Review,Comment", "R8XK2", "R9PL4", None),
        ("Review,Comment", "https://shop.example/r/a", "https://shop.example/r/b", None),
        ("Text,Comment", "TRUE", "FALSE", None),
        ("Reviews,Feedback", "88", "88", None),
        ("Comments,Verdict", "", "", None),
        ("Buyer,Verdict", "Ann Lee", "Bo", None),
        ("Buyer,What did you think of the product?", "Ann Lee", "Bo", None),
        ("Shop reply,Verdict", f"Sorry to hear it. {BAD}", f"Thank you. {GOOD}", None),
        ("Bewertung,Kommentar", "1 von 5 Sternen", "5 von 5 Sternen", None),
    ],
)
def test_the_text_is_the_column_of_prose(read, header, first, second, title):
    records, tally = read(f"Stars,{header}", f"1,{first},{BAD}", f"5,{second},{GOOD}")
    assert [(r.text, r.rating) for r in records] == [(BAD, 1), (GOOD, 5)]
    assert records[0].title == title
    assert f"text={header.split(',')[1]!r}" in tally.columns_read()[0]


@pytest.mark.parametrize("other", ["Reply", "Description", "Product name", "Comment Content", "Delivery address"])
def test_short_reviews_are_not_displaced_by_the_shops_own_prose(read, other):
    text = "Review Content" if other == "Comment Content" else "Review"
    records, _ = read(f"SKU,{text},{other}", f"A1,Awful,{BAD}", f"B2,Lovely,{GOOD}")
    assert [record.text for record in records] == ["Awful", "Lovely"]


def test_a_named_column_is_obeyed_whatever_it_holds(read):
    records, _ = read("Review,Content", f"Awful,{BAD}", f"Lovely,{GOOD}", text="Review")
    assert [record.text for record in records] == ["Awful", "Lovely"]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["Stars,Before,After", f"1,{BAD},{GOOD}"], "'Before' and 'After' both hold prose|'After' and 'Before'"),
        (["Product,Reviews,Rating", "Tent,88,4.5"], "no column holds review text"),
        ([f"1,{BAD}", f"5,{GOOD}"], "no header"),
        (["1,Fine", f"5,{GOOD}"], "no header"),
        ([BAD, GOOD], "no header"),
    ],
)
def test_the_text_is_never_a_blind_guess(read, lines, cause):
    with pytest.raises(ReadError, match=cause):
        read(*lines)


def test_a_note_in_words_is_not_frances_rating(read):
    [record], _ = read("Text,Note", f"{BAD},call at 5")
    assert record.rating is None


def test_details_above_the_header_are_not_the_header(read):
    [record], _ = read("Product,Tent", "", "Rating,Verdict", f"1,{BAD}")
    assert (record.text, record.rating) == (BAD, 1)


def test_a_cell_that_says_review_does_not_make_its_row_the_header(read):
    records, _ = read("Id,Kind,Verdict", f"1,review,{BAD}", f"2,review,{GOOD}")
    assert [record.text for record in records] == [BAD, GOOD]


@pytest.mark.parametrize(
    ("header", "text", "date", "encoding"),
    [
        ("Produkt;Bewertung;Titel;Kommentar;Datum", "Der Reißverschluss hält nicht.", "4. Mai 2025", "cp1252"),
        ("Artikel;Sterne;Überschrift;Bewertung;Datum", "Der Stoff ist zu dünn.", "04.05.2025", "utf-8"),
        ("Produit;Note;Titre;Avis;Date", "La fermeture a lâché très vite.", "4 mai 2025", "cp1252"),
        ("Producto;Puntuación;Título;Reseña;Fecha", "La cremallera se rompió.", "4 de mayo de 2025", "cp1252"),
        ("PRODUCTO;VALORACION;TITULO;OPINION;FECHA", "Muy mala.", "4 may 2025", "utf-8"),
        ("Prodotto;Voto;Titolo;Recensione;Data", "La qualità è bassa, perché si è rotta.", "4 maggio 2025", "cp1252"),
        ("Produto;Nota;Título;Avaliação;Data", "O fecho não aguentou.", "4 de maio de 2025", "cp1252"),
        ("商品名;評価;タイトル;レビュー;投稿日", "二日目にファスナーが壊れました。", "2025年5月4日", "cp932"),
        ("商品名称;评分;标题;评价;评论时间", "第二天拉链就坏了,质量很差。", "2025年05月04日 10:30", "gb18030"),
    ],
)
def test_the_usual_headers_of_other_languages(read, header, text, date, encoding):
    [record], _ = read(header, f"Tent;2;Zip;{text};{date}", encoding=encoding)
    assert (record.product_title, record.rating, record.title, record.text, record.day) == (
        "Tent",
        2,
        "Zip",
        text,
        MAY_4,
    )


@pytest.mark.parametrize(
    ("header", "row", "product"),
    [
        (
            "title,body,rating,review_date,source,product_id,product_handle,reply",
            f"Zip,{BAD},2,2025-05-04 09:00:00 UTC,web,,tent,Thank you",
            "tent",
        ),
        (
            "Review ID,Review Creation Date,Review Score,Review Content,Comment Date,Comment Content,Product Title",
            f"3,2025-05-04 09:00:00 UTC,2,{BAD},2025-06-01,{GOOD * 3},Tent",
            "Tent",
        ),
        (
            "Package Name,Review Submit Date and Time,Star Rating,Review Text,Developer Reply Text",
            f"org.example.tent,2025-05-04T09:00:00Z,2,{BAD},{GOOD * 3}",
            "org.example.tent",
        ),
        (
            "Review Id,Review Created (UTC),Review Content,Review Stars,Company Response,Domain URL",
            f"f3,2025-05-04 09:00:00,{BAD},2,{GOOD * 3},tents.example",
            "tents.example",
        ),
    ],
    ids=["Judge.me", "Yotpo", "Play Console", "Trustpilot"],
)
def test_exports(read, header, row, product):
    [r], _ = read(header, row)
    assert (r.text, r.rating, r.day, r.product_id, r.product_title) == (BAD, 2, MAY_4, product, product)


def sides(text):
    return [(text[slice(*passage.span)].strip(), passage.side) for passage in split_passages(text)]


@pytest.mark.parametrize("header", ["pros,cons,comments", "Vorteile,Nachteile,Kommentar", "Likes,Dislikes,Text"])
def test_pros_and_cons_keep_their_sides(read, header):
    records, _ = read(header, '"Light\n\nRoomy",Noisy in wind,We took it to Wales', "-,Leaks,", "Dry,,")
    assert [sides(record.text) for record in records] == [
        [("We took it to Wales", 0), ("Light", 1), ("Roomy", 1), ("Noisy in wind", -1)],
        [("Leaks", -1)],
        [("Dry", 1)],
    ]


def test_pros_and_cons_need_no_text_and_are_not_repeated(read):
    [alone], _ = read('{"stars": 3, "pros": ["Light", "Dry"], "cons": "Noisy"}', name="a.json")
    assert sides(alone.text) == [("Light", 1), ("Dry", 1), ("Noisy", -1)]
    [repeated], _ = read("text,pros", '"Fine.\nPros: Light",Light')
    assert repeated.text == "Fine.\nPros: Light"


def test_likes_that_are_numbers_are_votes(read):
    [record], _ = read("text,likes,dislikes", f"{BAD},7,2")
    assert (record.text, record.helpful_votes, record.total_votes) == (BAD, 7, 9)


def test_reviews_under_an_unknown_name_in_an_apis_reply(read):
    records, _ = read(f'{{"page": 1, "items": [{{"stars": 1, "said": "{BAD}"}}]}}', name="a.json")
    assert [(record.text, record.rating) for record in records] == [(BAD, 1)]
    [record], _ = read('{"shops": [{"stars": 4}, {"stars": 3}], "items": [{"body": "Wet"}]}', name="a.json")
    assert record.text == "Wet"


def test_a_field_that_appears_late_is_stated_too(read):
    _, tally = read(*['{"text": "Fine"}'] * 2500, '{"text": "Fine", "stars": 4}', name="a.jsonl")
    assert tally.columns_read() == ["Read from a.jsonl: text='text', rating='stars'"]


def test_each_sheet_has_its_own_columns_and_notes_and_hidden_sheets_are_named(tmp_path):
    book = openpyxl.Workbook()
    sheets = {
        "Admin": [["Who", "Comment"], ["Ann", "Take out the staff orders before Friday."]],
        "May": [["Reviews for May"], [], ["Rating", "Review"], [1, "Wet inside._x000D_\nSent back."]],
        "June": [["Score", "Verdict"], [8, GOOD]],
        "July": [["Review"], [BAD]],
        "Drafts": [["Rating", "Review"], [5, "Not to be read."]],
    }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book["Drafts"].sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    records, tally = read_records([tmp_path])
    assert [(r.text, r.rating) for r in records] == [("Wet inside.\nSent back.", 1), (GOOD, 4), (BAD, None)]
    assert "Read from a.xlsx (sheet 'June'): text='Verdict', rating='Score'; ratings out of 10" in tally.columns_read()
    assert sorted(tally.files[tmp_path / "a.xlsx"].sheets_left_out) == ["Admin", "Drafts", "Sheet"]
    assert read_records([tmp_path], {"text": "Comment"})[0][0].text.startswith("Take out")
