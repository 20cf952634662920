"""Review files in, for rank, refresh and evaluate. Not imported to serve."""

from .batches import Batch, read_batches, read_records
from .columns import parse_columns
from .rows import ReadError
from .tally import FileTally, Tally

__all__ = ["Batch", "FileTally", "ReadError", "Tally", "parse_columns", "read_batches", "read_records"]
