"""Which of a file's columns plays which role, going by their names. The names themselves are in columns.toml."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from .rows import ReadError

Columns = Mapping[str, str]  # From a role to the name of its column.

_NAMES_SHOWN = 60
_REMARK = re.compile(r"(?<=.)\s*[(\[].*[)\]]$|(?: out of |\s*/\s*)10+$")  # "Rating (1-5)", "Created (UTC)"


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name[:200]).casefold()))


_KNOWN = tomllib.loads(Path(__file__).with_name("columns.toml").read_text(encoding="utf-8"))
ROLES = {role: list(map(_plain, names.split())) for role, names in _KNOWN["roles"].items()}
_EXPLICIT = list(map(_plain, _KNOWN["text"]["explicit"].split()))
_NEVER_TEXT = re.compile("|".join(map(_plain, _KNOWN["text"]["never"].split())))
ROLES["text"][:0] = _EXPLICIT


def parse_columns(options: Iterable[str]) -> dict[str, str]:
    """The mapping that options such as "text=Body" ask for. "rating=" leaves that role unread."""
    columns = {}
    for option in options:
        role, equals, name = option.partition("=")
        role = role.strip().lower().replace("-", "_")
        if not equals or role not in ROLES:
            raise ReadError(f"Write --column as FIELD=NAME, not {option!r}. The fields are: {', '.join(ROLES)}.")
        columns[role] = name.strip()
    return columns


def match_columns(names: Iterable[str], wanted: Columns, unfit: Iterable[tuple[str, str]] = ()) -> dict[str, str]:
    """The roles that these names fill. A wanted name that is not there gives way to the known ones.

    `unfit` has the pairs of a role and a column that the column's content rules out.
    """
    return dict(_match(tuple(names), tuple(wanted.items()), frozenset(unfit)))


@lru_cache(maxsize=256)  # Nested JSON asks for every review.
def _match(names: tuple[str, ...], wishes: tuple[tuple[str, str], ...], unfit: frozenset[tuple[str, str]]) -> Columns:
    wanted = dict(wishes)
    matched = {role: found for role, name in wanted.items() if (found := find_column(name, names))}
    spellings: dict[str, list[str]] = {}
    for spell in (_plain, _without_remark):
        for name in names:
            spellings.setdefault(spell(name), []).append(name)
    beside = [name for name, other in _KNOWN["beside"].items() if other in spellings]
    for role, known in ROLES.items():
        if role not in matched and wanted.get(role) != "":
            named = (n for each in known + beside * (role == "product_id") for n in spellings.get(each, ()))
            if first := next((n for n in named if n not in matched.values() and (role, n) not in unfit), None):
                matched[role] = first
    return {role: matched[role] for role in ROLES if role in matched}


def find_column(name: str, names: Collection[str]) -> str | None:
    """The column that the user means by a name."""
    return name if name in names else next((each for each in names if _plain(each) == _plain(name) != ""), None)


def is_explicit(name: str) -> bool:
    """Whether a name can only mean a review's text."""
    return _without_remark(name) in _EXPLICIT


def is_never_text(name: str) -> bool:
    return bool(_NEVER_TEXT.search(_plain(name))) and not name.endswith("?")


def blank_is_zero(name: str) -> bool:
    return _plain(name) in _KNOWN["votes"]["blank_is_zero"]


def describe(names: Collection[str]) -> str:
    shown = ", ".join(repr(name[:40]) for name in list(names)[:_NAMES_SHOWN]) or "none"
    return f"Columns found: {shown}{' and more' if len(names) > _NAMES_SHOWN else ''}."


def _without_remark(name: str) -> str:
    return _plain(_REMARK.sub("", name[:200]))
