"""Reads review files for the commands. The server never imports it."""

from .columns import Columns, parse_columns
from .reader import Batch, FileRow, ReviewFiles, read_records
from .rows import ReadError
from .tally import FileTally, Tally

__all__ = [
    "Batch",
    "Columns",
    "FileRow",
    "FileTally",
    "ReadError",
    "ReviewFiles",
    "Tally",
    "parse_columns",
    "read_records",
]
