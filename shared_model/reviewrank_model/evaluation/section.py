"""A part of the result, in the one shape that the terminal and the HTML report both show."""

from collections.abc import Sequence
from typing import NamedTuple

from matplotlib.figure import Figure


class Table(NamedTuple):
    title: str
    header: list[str]  # A line break parts a heading from its second line.
    rows: list[list[str]]
    legend: str


class Plot(NamedTuple):
    figure: Figure
    caption: str


class Section(NamedTuple):
    title: str
    summary: str
    warning: str = ""
    tables: Sequence[Table] = ()
    plots: Sequence[Plot] = ()
