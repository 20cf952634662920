"""Which of a file's columns plays which role. The names themselves are in columns.toml."""

import tomllib
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from .rows import ReadError

Columns = Mapping[str, str]  # From a role to the name of its column.

_KNOWN = tomllib.loads(Path(__file__).with_name("columns.toml").read_text(encoding="utf-8"))
ROLES: dict[str, list[str]] = _KNOWN["roles"]
_NAMES_SHOWN = 60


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


def match_columns(names: Iterable[str], wanted: Columns) -> dict[str, str]:
    """The roles that these names fill. A wanted name that is not there gives way to the known ones."""
    return dict(_match(tuple(names), tuple(wanted.items())))


@lru_cache(maxsize=256)  # Nested JSON asks for every review.
def _match(exact: tuple[str, ...], wishes: tuple[tuple[str, str], ...]) -> Columns:
    wanted = dict(wishes)
    free = {_plain(name): name for name in reversed(exact)}
    beside = [name for name, other in _KNOWN["beside"].items() if other in free]
    matched = {}
    for role, name in wanted.items():
        if name and (found := name if name in exact else free.get(_plain(name) or name)):
            matched[role] = found
    free = {plain: name for plain, name in free.items() if name not in matched.values()}
    for role, known in ROLES.items():
        if role not in matched and wanted.get(role) != "":
            candidates = known + beside if role == "product_id" else known
            if first := next((name for name in candidates if name in free), None):
                matched[role] = free.pop(first)
    return matched


def require_text(names: Collection[str], wanted: Columns) -> dict[str, str]:
    matched = match_columns(names, wanted)
    if "text" not in matched:
        missing = f"no column is called {wanted['text']!r}" if wanted.get("text") else "no column holds review text"
        raise ReadError(f"{missing}. {describe(names)} Name the right one with --column text=NAME.")
    return matched


def is_honoured(role: str, wanted: Columns, matched: Columns) -> bool:
    return _plain(matched.get(role, "")) == _plain(wanted[role])


def blank_is_zero(name: str) -> bool:
    return _plain(name) in _KNOWN["votes"]["blank_is_zero"]


def describe(names: Collection[str]) -> str:
    shown = ", ".join(repr(name[:40]) for name in list(names)[:_NAMES_SHOWN]) or "none"
    return f"Columns found: {shown}{' and more' if len(names) > _NAMES_SHOWN else ''}."


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name[:200].casefold()))
