"""Layouts that name each field as it comes: Blitzer's tags, which are not valid XML, and SNAP's "name: value" lines."""

import re
from typing import IO

from .files import cut_blocks
from .rows import Rows, Skip, Table

TAGGED_START = re.compile(r"<review>\s*<\w+>")
LABELLED_START = re.compile(r"\s*(?:\w+/\w+:.*\n){2}")
_TAG = re.compile(r"<(\w+)>")
_LABELLED_LINE = re.compile(r"^(\w+/\w+):", re.MULTILINE)


def open_tagged(text: IO[str]) -> Table:
    return Table("tagged", cut_blocks(text, lambda block: max(block.rfind("<review>"), 0)), _parse_tagged)


def open_labelled(text: IO[str], head: str) -> Table:
    first_label = "\n" + head.lstrip().partition(":")[0] + ":"
    blocks = cut_blocks(text, lambda block: block.rfind(first_label) + 1)
    return Table("name: value", blocks, _parse_labelled)


def _parse_tagged(block: str) -> Rows:
    rows: Rows = []
    for review in block.split("<review>")[1:]:
        row, place = {}, 0
        while (tag := _TAG.search(review, place)) and (place := review.find(f"</{tag[1]}>", tag.end())) >= 0:
            row[tag[1]] = review[tag.end() : place].strip().removeprefix("<![CDATA[").removesuffix("]]>")
        rows.append(row if "</review>" in review else Skip("no closing </review>", review))
    return rows


def _parse_labelled(block: str) -> Rows:
    """A review starts wherever the block's first label comes again, so blank lines may be in a text or missing."""
    parts = _LABELLED_LINE.split(block)[1:]
    rows: list[dict[str, str]] = []
    for name, value in zip(parts[::2], parts[1::2], strict=True):
        if name == parts[0] or name in rows[-1]:
            rows.append({})
        rows[-1][name] = value.strip()
    return list(rows)
