"""Recognises a file's layout by its content."""

import re
from contextlib import ExitStack
from io import BufferedReader
from pathlib import Path

from .columns import Columns
from .delimited import open_delimited
from .files import bare_name, decode, unpack
from .json_rows import open_json
from .named_fields import LABELLED_START, TAGGED_START, open_labelled, open_tagged
from .parquet import open_parquet
from .rows import ReadError, Table
from .workbook import open_workbook

_HEAD_CHARACTERS = 1 << 18
_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{\]])')


def open_tables(
    path: Path, file: BufferedReader, wanted: Columns, encoding: str | None, resources: ExitStack
) -> list[Table]:
    if not file.seekable():
        raise ReadError("it is a pipe, and its start must be read twice. Save it as a file first.")
    stream = resources.enter_context(unpack(file))
    magic = stream.read(4)
    stream.seek(0)
    if magic == b"PAR1":
        return [open_parquet(path, stream, stream is not file, resources)]
    if magic == b"PK\x03\x04":
        return open_workbook(stream, wanted)
    if magic == b"\xd0\xcf\x11\xe0":
        raise ReadError("it is an old or password-protected Excel file. Save it as xlsx or CSV.")

    text = resources.enter_context(decode(stream, encoding))
    head = text.read(_HEAD_CHARACTERS)
    text.seek(0)
    if not head.strip():
        raise ReadError("it is empty.")
    if _JSON_START.match(head):
        table = open_json(text, head, wanted)
    elif bare_name(path).suffix.lower() in (".json", ".jsonl", ".ndjson"):
        raise ReadError(f"it is not JSON with an object for each review. It starts {head[:40]!r}.")
    elif head.lstrip().startswith("<") and TAGGED_START.search(head):
        table = open_tagged(text)
    elif LABELLED_START.match(head):
        table = open_labelled(text, head)
    else:
        table = open_delimited(text, head, wanted)
    return [table if text.encoding == "utf-8-sig" else table._replace(layout=f"{table.layout}, {text.encoding}")]
