"""JSON Lines, JSON arrays, and API replies with the reviews somewhere inside."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any

import msgspec

from . import files
from .columns import Columns, match_columns
from .rows import EMPTY, ReadError, Row, Rows, Skip, Table

_VALUE_LIMIT = 1 << 28  # An object is parsed whole. Lines, and the items of a top-level array, are streamed.
_VALUE_START = re.compile(r"[^\s,\[\]]")
_LENIENT = json.JSONDecoder(strict=False)


def open_json(text: IO[str], head: str, wanted: Columns) -> Table:
    lines = [line for line in head.split("\n", 20)[:20] if line.strip()]
    if any(line.startswith("{") and line.rstrip().endswith("}") for line in lines[:-1]) and lines[0][0] != "[":
        return Table("JSON Lines", files.cut_blocks(text, lambda block: block.rfind("\n") + 1), _Parser(dict(wanted)))
    return Table("JSON", _values_as_lines(text), _Parser(dict(wanted)))


def flatten(row: Row, prefix: str = "") -> Row:
    """{"review": {"text": ...}} as {"review.text": ...}."""
    if not prefix and dict not in map(type, row.values()):
        return row
    flat: Row = {}
    for name, value in row.items():
        flat |= flatten(value, f"{prefix}{name}.") if isinstance(value, dict) else {f"{prefix}{name}": value}
    return flat


@dataclass(frozen=True)
class _Parser:
    wanted: Columns

    def __call__(self, block: str) -> Rows:
        rows: Rows = []
        text_name = ""  # Most files use one name throughout, and so skip the search.
        for line in block.removesuffix("\n").split("\n"):
            value = _decode(line)
            if not isinstance(value, dict):
                rows.append(value if isinstance(value, Skip) else Skip("not a JSON object", line))
            elif isinstance(value.get(text_name), str):
                rows.append(flatten(value))
            else:
                text_name = self._text_name(value) or text_name
                rows += self._reviews_in(value, {}) or [flatten(value)]
        return rows

    def _text_name(self, row: Row) -> str | None:
        names = (name for name, value in row.items() if value is None or isinstance(value, str))
        return match_columns(names, self.wanted).get("text")

    def _reviews_in(self, value: Row, product: Row) -> Rows:
        """The reviews in an object: itself, or those in its lists, which take its other fields as their product's."""
        flat = flatten(value)
        lists = {name: items for name, items in flat.items() if isinstance(items, list) and items}
        fields = {name: item for name, item in flat.items() if name not in lists}
        if self._text_name(fields) and len(match_columns(fields, self.wanted)) > 1:
            return [flat | {name: item for name, item in product.items() if name not in flat}]
        if columns := self._by_column(value):
            return columns
        outer = {name if name.startswith("product") else f"product.{name}": item for name, item in fields.items()}
        rated: Rows = []  # The best guess, should no list have text under a known name.
        for items in sorted(lists.values(), key=len, reverse=True):
            objects = [item for item in items if isinstance(item, dict)]
            found = [self._reviews_in(item, product | outer) for item in objects]
            # Its neighbours without text are reviews too, with stars alone.
            rows = [row for item, some in zip(objects, found, strict=True) for row in some or [flatten(item)]]
            names = {name for row in rows if isinstance(row, dict) for name in row}
            roles = match_columns(sorted(names), self.wanted)
            if any(found) and "text" in roles:
                return rows
            rated = rated or (rows if "rating" in roles else [])
        return [flat] if self._text_name(fields) else rated

    def _by_column(self, value: Row) -> Rows:
        """A table saved column by column, as pandas does by default."""
        text = value.get(match_columns(value, self.wanted).get("text", ""))
        if not (isinstance(text, dict) and all(map(str.isdigit, text))):
            return []
        return [{name: cells.get(key) for name, cells in value.items() if isinstance(cells, dict)} for key in text]


def _decode(line: str) -> Any:
    try:
        return msgspec.json.decode(line)
    except (msgspec.DecodeError, RecursionError):
        if not line.strip():
            return EMPTY
    try:  # Python and JavaScript both write what strict JSON forbids: NaN, and half of a cut-off emoji.
        value = _LENIENT.decode(line.lstrip("\ufeff").rstrip(", "))
        return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        return Skip("not valid JSON", line)


def _values_as_lines(text: IO[str]) -> Iterator[str]:
    """The top-level objects, or the items of a top-level array, each on one line.

    ijson will not do: it refuses the NaN that Python writes, and a very long number crashes the interpreter (3.6).
    """
    rest, items = "", 0
    while True:
        more = text.read(max(files.BLOCK_SIZE, 3 * len(rest)))
        rest += more
        lines, place = [], 0
        try:
            while start := _VALUE_START.search(rest, place):
                place = _LENIENT.raw_decode(rest, start.start())[1]
                lines.append(rest[start.start() : place].replace("\n", " "))
        except json.JSONDecodeError as error:
            if not more:
                near = rest[max(error.pos - 30, 0) : error.pos + 30]
                raise ReadError(f"it is not valid JSON after {items:,} items: {error.msg} near {near!r}.") from error
        if lines:
            yield "\n".join(lines)
        rest, items = rest[place:], items + len(lines)
        if not more:
            return
        if len(rest) > _VALUE_LIMIT:
            raise ReadError(f"a JSON value is damaged or longer than {_VALUE_LIMIT:,} characters. Use JSON Lines.")
