"""Puts a text into one Unicode form and joins its wrapped lines, so that how it was typed changes no score."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import regex

MAX_CHARACTERS = 20_000  # Of a title or a text. The rest is not read.

_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("’‘`´ʼ", "'") | dict.fromkeys("“”„", '"') | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n")
)
# Format and control characters, such as soft hyphens, and the halves of surrogate pairs that a cut emoji leaves.
_INVISIBLE = regex.compile(
    r"[[\p{Cf}\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]--[\n\t]]", regex.V1
)
_UNUSUAL = regex.compile(r"\r\n|[`\x00-\x08\x0b-\x1f\x7f]|(?=[\x00-\x7f]?[^\x00-\x7f])\X")
_MAY_CHANGE = re.compile(r"[^\t\n -_a-~]")  # A far quicker search, which most English fails.
LIST_ITEM = re.compile(r"\s*(?:[-+*•·▪●✓✔✗✘–—]\s|\d{1,2}[.)]\s)")
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)")
_NARROWEST_WRAP, _WIDEST_WRAP = 30, 120  # characters


class Normalised(NamedTuple):
    text: str
    source: str
    offsets: Sequence[int]  # Where each character, and the end, is in `source`.

    def quote(self, start: int, end: int) -> str:
        """This part of `text` as it was written."""
        return self.source[self.offsets[start] : max(self.offsets[end], self.offsets[end - 1] + 1)]


def normalise(source: str) -> Normalised:
    """NFKC with plain quotation marks, no invisible characters, and line breaks only where the writer meant them."""
    source = source[:MAX_CHARACTERS]
    parts: list[str] = []
    offsets: list[int] = []
    done = 0
    for match in _UNUSUAL.finditer(source) if _MAY_CHANGE.search(source) else ():
        plain = _plain(match[0])
        if plain != match[0]:
            parts += source[done : match.start()], plain
            offsets += [*range(done, match.start()), *[match.start()] * len(plain)]
            done = match.end()
    if not parts:
        return Normalised(_join_wrapped_lines(source), source, range(len(source) + 1))
    text = "".join([*parts, source[done:]])[:MAX_CHARACTERS]  # One ligature can stand for 18 letters.
    return Normalised(_join_wrapped_lines(text), source, [*offsets, *range(done, len(source) + 1)])


@lru_cache(maxsize=4096)
def _plain(grapheme: str) -> str:
    visible = _INVISIBLE.sub("", grapheme.replace("\r\n", "\n").translate(_PLAIN_MARKS))
    return unicodedata.normalize("NFKC", visible).translate(_PLAIN_MARKS)


def _join_wrapped_lines(text: str) -> str:
    """Puts a space in place of each line break that falls inside a sentence."""
    lines = text.split("\n")
    if len(lines) == 1:
        return text
    width = max(map(len, lines))
    pairs = [(line.strip(), following.strip()) for line, following in pairwise(lines)]
    # A line is full if the next word would not have fitted on it.
    full = [bool(after) and len(line) + 1 + len(after.split()[0]) > width for line, after in pairs]
    runs_on = [bool(line) and after[:1].islower() and not line.endswith(":") for line, after in pairs]
    is_wrapped = _NARROWEST_WRAP <= width <= _WIDEST_WRAP and (
        sum(full) >= 3 or any(a and b for a, b in zip(full, runs_on, strict=True))
    )
    joints = [
        " "
        if (is_wrapped and is_full and not LIST_ITEM.match(after)) or (is_run_on and _SENTENCE_END.search(after))
        else "\n"
        for (_, after), is_full, is_run_on in zip(pairs, full, runs_on, strict=True)
    ]
    return "".join(line + joint for line, joint in zip(lines, [*joints, ""], strict=True))
