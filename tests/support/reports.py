"""Files for `reviewrank report` to read, and what it writes. The reviews are model-written."""

import csv
from pathlib import Path
from typing import NamedTuple

from bs4 import BeautifulSoup
from click.testing import Result
from openpyxl import load_workbook

# Too short to be taken for copies when they are repeated.
LEAKS = "The lid leaks water everywhere."
QUICK = "It boils water really quickly."
FIRE = "It caught fire and burned me."


def write_table(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path


def reviews_of(product, count, rating, text="Fine.", **cells):
    return [{"product_title": product, "rating": rating, "text": text, **cells}] * count


def words_of(element):
    return " ".join(element.get_text().split())


class Report(NamedTuple):
    folder: Path
    result: Result

    def table(self, name="reviews.csv"):
        with (self.folder / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def column(self, name):
        return [row[name] for row in self.table()]

    def sheet(self, title="Reviews"):
        header, *rows = load_workbook(self.folder / "report.xlsx")[title].iter_rows()
        return [{name.value: cell for name, cell in zip(header, row, strict=True)} for row in rows]

    def texts(self, selector):
        page = BeautifulSoup((self.folder / "index.html").read_text("utf-8"), "html.parser")
        return list(map(words_of, page.select(selector)))
