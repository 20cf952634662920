"""Chooses the columns by what they hold as well as by their names, since "Review" may head a number or a headline."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .cells import BLANKS, as_text
from .columns import Columns, describe, find_column, is_explicit, is_never_text, match_columns
from .rows import NoReviews, Row

PROSE_ROLES = ("text", "pros", "cons")
_PROSE_WORDS = 3  # A column with fewer words a cell holds names or labels.
_HEADLINE_WORDS = 8
# A number, date, code, address, truth value or rating.
_VALUE = re.compile(r"[\d\s.,:/+%★☆⭐\ufe0f-]+|(?=\S*[\d/@])[!-~]+|true|false|\d(?:[.,]\d)? \D{1,7} (?:5|10)\b.{0,10}")
# Scripts without spaces have about two characters to a word.
_WORD = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff]{1,2}|[^\s\u0e00-\u0e7f\u3040-\u9fff]+")
_NAME = re.compile(r"[^\W\d][^\s.!。]{0,30}(?:[ .][^\s.!。]{1,30}){0,2}|.*[?？:]")


class _Content(NamedTuple):
    values: bool  # Most of its cells are values, not words.
    words: float  # In a cell that is not blank.
    distinct_words: int  # Words in all, with repeated cells counted once, so that stock phrases weigh little.
    varied: bool


def choose_columns(names: Sequence[str], rows: Sequence[Row], wanted: Columns) -> dict[str, str]:
    contents = {name: _content(name, rows) for name in names}
    unfit = {(role, name) for role in PROSE_ROLES for name in names if contents[name].values}
    unfit |= {("rating", name) for name in names if contents[name].words > _most_rating_words(name)}
    # A blank "likes" or "Bewertung" may belong to a later role.
    unfit |= {(r, n) for r in PROSE_ROLES for n in names if not contents[n].words and _has_other_role(n)}
    named = match_columns(names, wanted, unfit)
    text = named.get("text", "")
    if not (find_column(wanted.get("text", ""), names) or wanted.get("text") == ""):
        text = _prose_column(contents, text, named, wanted) or text or next(filter(is_explicit, names), "")
    if not text and "pros" not in named and "cons" not in named:
        missing = f"no column is called {wanted['text']!r}" if wanted.get("text") else "no column holds review text"
        raise NoReviews(f"{missing}. {describe(names)} Name the right one with --column text=NAME.")
    columns = match_columns(names, {**wanted, "text": text}, unfit)
    if named.get("text", text) not in (*columns.values(), "") and "title" not in {**wanted, **columns}:
        return match_columns(names, {**wanted, "text": text, "title": named["text"]}, unfit)
    return columns


def _prose_column(contents: dict[str, _Content], text: str, named: Columns, wanted: Columns) -> str | None:
    """The column that holds the text, where none is named for it, or the one that is holds headlines."""
    others = match_columns(contents, {"text": text}) | dict(named)  # With the roles that are left unread.
    taken = {name for role, name in others.items() if role != "title" or not text or wanted.get(role)}
    if text and ("product_title" in others or "product_id" in others):
        taken |= {name for name in contents if "descri" in name.lower()}
    prose = [n for n, c in contents.items() if c.words >= _PROSE_WORDS and n not in taken and not is_never_text(n)]
    if is_explicit(text):  # It gives way only to another name for text. Beside it, a comment is often the shop's.
        prose = [name for name in prose if "text" in match_columns([name], {})]
        prose = [name for name in prose if not (contents[text].words and "comment" in name.lower())]
    prose.sort(key=lambda name: -contents[name].distinct_words)
    if not prose:
        return None
    best = contents[prose[0]]
    if text:
        is_beaten = best.varied and best.distinct_words > 2 * contents[text].distinct_words
        return prose[0] if is_beaten and contents[text].words <= _HEADLINE_WORDS else None
    if not others and not (_NAME.fullmatch(prose[0]) and not any(map(_VALUE.fullmatch, contents))):
        raise NoReviews(f"it seems to have no header. {describe(contents)} Add a first row that names the columns.")
    if len(prose) > 1 and best.distinct_words < 2 * contents[prose[1]].distinct_words:
        raise NoReviews(f"{prose[0]!r} and {prose[1]!r} both hold prose. Name the reviews with --column text=NAME.")
    return prose[0]


def _most_rating_words(name: str) -> int:
    return 0 if name.lower() in ("note", "nota") else _HEADLINE_WORDS  # French for a rating, but English for a remark.


def _has_other_role(name: str) -> bool:
    return bool(match_columns([name], dict.fromkeys(PROSE_ROLES, "")))


def _content(name: str, rows: Sequence[Row]) -> _Content:
    cells = [cell for row in rows if (cell := as_text(row.get(name))[:300].strip().lower()) not in BLANKS]
    words = {cell: 0 if _VALUE.fullmatch(cell) else len(_WORD.findall(cell)) for cell in set(cells)}
    counts = [words[cell] for cell in cells]
    if counts.count(0) > len(counts) / 2 or any(type(row.get(name)) is list and "{" in str(row[name]) for row in rows):
        return _Content(True, 0, 0, False)
    return _Content(False, sum(counts) / max(len(counts), 1), sum(words.values()), len(words) > len(cells) / 2)
