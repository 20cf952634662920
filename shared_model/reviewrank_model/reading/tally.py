"""Counts the rows that were read, used and skipped, with the reasons."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from .columns import Columns

if TYPE_CHECKING:
    from rich.console import Console, ConsoleOptions, RenderableType

_EXAMPLE_LENGTH = 50
_FILES_NAMED = 3


class Problem(NamedTuple):
    rows: int
    first_row: int = 0  # Counted from the first row of data. 0 where no one row stands for it.
    example: str = ""


@dataclass
class FileTally:
    read: int = 0
    skipped: dict[str, Problem] = field(default_factory=dict)
    notes: dict[str, Problem] = field(default_factory=dict)  # On rows that were used all the same.
    layout: str = ""
    tables: dict[str, Columns] = field(default_factory=dict)  # The columns read, by sheet or under "".
    scales: dict[str, int] = field(default_factory=dict)  # Likewise, the top of the ratings' scale.
    sheets_left_out: dict[str, str] = field(default_factory=dict)  # With the reason.

    @property
    def columns(self) -> Columns:
        """The roles that are read from any of its tables."""
        return {role: name for columns in self.tables.values() for role, name in columns.items() if name}

    @property
    def used(self) -> int:
        return self.read - sum(problem.rows for problem in self.skipped.values())

    def skip(self, reason: str, rows: int = 1, row: int = 0, example: str = "") -> None:
        _add(self.skipped, reason, Problem(rows, row, example[:_EXAMPLE_LENGTH]))

    def note(self, reason: str, row: int, example: str) -> None:
        _add(self.notes, reason, Problem(1, row, example[:_EXAMPLE_LENGTH]))

    def extend(self, later: "FileTally") -> None:
        """Adds the tally of the rows that follow."""
        for problems, additions in ((self.skipped, later.skipped), (self.notes, later.notes)):
            for reason, problem in additions.items():
                _add(problems, reason, problem._replace(first_row=problem.first_row and self.read + problem.first_row))
        for sheet, columns in later.tables.items():
            self.tables[sheet] = {**self.tables.get(sheet, {}), **columns}
        self.read += later.read


@dataclass
class Tally:
    """Prints as the closing table on a rich console."""

    files: dict[Path, FileTally] = field(default_factory=dict)
    passed_over: list[Path] = field(default_factory=list)

    @property
    def read(self) -> int:
        return sum(file.read for file in self.files.values())

    @property
    def used(self) -> int:
        return sum(file.used for file in self.files.values())

    @property
    def clean(self) -> bool:
        return not self.passed_over and not any(
            file.skipped or file.notes or file.sheets_left_out for file in self.files.values()
        )

    def columns_read(self) -> list[str]:
        """A line for each set of files that were read alike, with their encoding and scale unless those are usual."""
        alike: dict[str, list[str]] = {}
        for path, name in self._short_names().items():
            file = self.files[path]
            for sheet, columns in file.tables.items():
                read = ", ".join(f"{role}={column!r}" for role, column in columns.items() if column)
                read += f"; ratings out of {file.scales[sheet]}" if file.scales[sheet] != 5 else ""
                read += "".join(f"; {encoding}" for encoding in file.layout.split(", ")[1:])
                alike.setdefault(read, []).append(f"{name} (sheet {sheet!r})" if sheet else name)
        return [f"Read from {_listed(names)}: {columns}" for columns, names in alike.items()]

    def notice(self) -> "RenderableType":
        """What a command prints beside its result: the columns read, in the whole table if anything was left out."""
        from rich.text import Text

        return Text("\n".join(self.columns_read())) if self.clean else self

    def __rich_console__(self, console: "Console", options: "ConsoleOptions") -> Iterator["RenderableType"]:
        from rich.table import Column, Table
        from rich.text import Text  # Unlike a string, never read as markup.

        counts = [Column(name, justify="right", no_wrap=True) for name in ("Read", "Used", "Skipped")]
        table = Table(Column("File", overflow="fold"), "Layout", *counts, box=None, pad_edge=False)
        names = self._short_names()
        for path, file in self.files.items():
            table.add_row(Text(names[path]), file.layout, *_counts(file.read, file.used))
        if len(self.files) > 1:
            table.add_row("Total", "", *_counts(self.read, self.used), style="bold")
        yield table
        yield from map(Text, self.columns_read())
        for path, file in self.files.items():
            lines = [f"skipped {_describe(*item)}" for item in sorted(file.skipped.items())]
            lines += [f"kept {_describe(*item)}" for item in sorted(file.notes.items())]
            lines += [f"left out the sheet {sheet!r}: {why}" for sheet, why in file.sheets_left_out.items()]
            if lines:
                yield Text("\n  ".join([names[path], *lines]))
        for path in self.passed_over:
            yield Text(f"Not read, going by its suffix: {_printable(str(path))}")

    def _short_names(self) -> dict[Path, str]:
        distinct = len({path.name for path in self.files}) == len(self.files)
        return {path: _printable(path.name if distinct else str(path)) for path in self.files}


def _add(problems: dict[str, Problem], reason: str, problem: Problem) -> None:
    first = problems.get(reason)
    problems[reason] = first._replace(rows=first.rows + problem.rows) if first else problem


def _listed(names: list[str]) -> str:
    more = len(names) - _FILES_NAMED
    return ", ".join(names[:_FILES_NAMED]) + (f" and {more:,} more" if more > 0 else "")


def _counts(read: int, used: int) -> list[str]:
    return [f"{count:,}" for count in (read, used, read - used)]


def _describe(reason: str, problem: Problem) -> str:
    example = f": {problem.example!r}" if problem.example else ""
    return f"{problem.rows:,}: {reason}" + (
        f" (first in row {problem.first_row:,}{example})" if problem.first_row else ""
    )


def _printable(name: str) -> str:
    return name if name.isprintable() else repr(name)
