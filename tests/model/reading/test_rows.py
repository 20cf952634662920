"""Every row comes with its own cells, for commands that write the file out again."""

from reviewrank_model.reading import ReviewFiles, files


def test_every_row_keeps_its_cells_beside_its_record(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BLOCK_SIZE", 16)
    (tmp_path / "a.csv").write_text("Order,Body,Stars\n007,<b>Leaks</b>,1\n008,,5\n009,Too,many,cells\nTotal,,6\n")
    found = ReviewFiles([tmp_path])
    for _reading in range(2):
        rows = list(found.rows())
        assert [(row.number, row.cells, row.record and row.record.text, row.skipped) for row in rows] == [
            (1, {"Order": "007", "Body": "<b>Leaks</b>", "Stars": "1"}, "Leaks", None),
            (2, {"Order": "008", "Body": "", "Stars": "5"}, "", None),
            (
                3,
                {"Order": "009", "Body": "Too", "Stars": "many", "column 4": "cells"},
                None,
                "more cells than the header",
            ),
            (4, {"Order": "Total", "Body": "", "Stars": "6"}, None, "totals or units, not a review"),
        ]
        assert (found.tally.read, found.tally.used) == (4, 2)
    assert found.tally.columns_read() == ["Read from a.csv: text='Body', rating='Stars'"]
