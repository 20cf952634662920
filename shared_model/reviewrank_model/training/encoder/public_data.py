"""The public data sets, in the folder that docs/sentence-model.md lays out."""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from ...errors import ReviewRankError
from .labels import text_hash

Row = dict[str, Any]
_MEASURED_ON = "novotes_oposum"  # These reviews are also the test set of summaries.


class PublicData:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def rows(self, pattern: str) -> list[Row]:
        paths = [path for path in sorted(self._folder.glob(f"{pattern}.jsonl.gz")) if _MEASURED_ON not in path.name]
        if not paths:
            raise ReviewRankError(f"There is no {pattern}.jsonl.gz in {self._folder}.")
        return [
            row for path in paths for row in msgspec.json.Decoder().decode_lines(gzip.decompress(path.read_bytes()))
        ]

    @cached_property
    def english_reviews(self) -> list[Row]:
        return [row for row in self.rows("reviews/train/*") if row["lang"] == "en" and row["text"]]

    @cached_property
    def other_reviews(self) -> list[Row]:
        return self.rows("languages/reviews/train/*")

    @cached_property
    def parallel(self) -> list[Row]:
        return self.rows("languages/parallel/train/*")

    @cached_property
    def incidents(self) -> list[Row]:
        return self.rows("safety/train/*")

    @cached_property
    def by_hash(self) -> dict[str, tuple[str, str]]:
        """Each text that may have been labelled, and its language."""
        rows = [*self.other_reviews, *self.parallel, *self.incidents, *self.english_reviews]
        texts = ((row.get(field), row.get("lang", "en")) for row in rows for field in ("title", "text"))
        return {text_hash(text): (text, language) for text, language in texts if text}


def grouped(rows: Iterable[Row], key: str) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[key]].append(row)
    return groups
