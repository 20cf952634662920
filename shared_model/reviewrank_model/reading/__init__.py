"""Review files in, for rank, refresh and evaluate. Not imported to serve."""

from .batches import Batch, ReviewFiles, read_records
from .columns import Columns, parse_columns
from .rows import ReadError
from .tally import FileTally, Tally

__all__ = ["Batch", "Columns", "FileTally", "ReadError", "ReviewFiles", "Tally", "parse_columns", "read_records"]
