"""The report as one HTML file, which needs no other and is written a product at a time."""

import base64
import hashlib
from collections.abc import Sequence
from datetime import date
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

import jinja2

from reviewrank_model.reading import Tally

from .results import Results
from .shared_complaints import SharedComplaint
from .summary import ADDED_REVIEWS, SAFETY_WEIGHT
from .timeline import MONTHS, Share, Span, as_date

_TEMPLATES = Path(__file__).with_name("templates")
_NEEDING_ATTENTION = 10
_BAR_STEP, _BAR_WIDTH, _BAR_HEIGHT = 6, 5, 20  # Of a sparkline, in pixels.


class Passage(NamedTuple):
    before: str
    quote: str
    after: str


def write_page(
    path: Path, results: Results, shared: Sequence[SharedComplaint], span: Span | None, tally: Tally, model: str
) -> None:
    """The same result gives the same bytes."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        number="{:,}".format, counted=_counted, percent=_percent, day=_day, bars=_bars, passage=_passage, cut=_cut
    )
    script, style = ((_TEMPLATES / name).read_text("utf-8") for name in ("report.js", "report.css"))
    needing = islice(takewhile(lambda product: product.attention.score > 0, results.products()), _NEEDING_ATTENTION)
    parts = environment.get_template("report.html").generate(
        products=results.products,
        needing_attention=list(needing),
        shared=shared,
        totals=results.totals,
        critical=Share(results.totals["critical"], results.totals["judged"]),
        span=span and [as_date(day) for day in span],
        recent_from=span and as_date(span.recent_from),
        tally=tally,
        model=model,
        added_reviews=ADDED_REVIEWS,
        safety_weight=SAFETY_WEIGHT,
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    with path.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
        file.writelines(parts)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _percent(share: Share) -> str:
    return "<1%" if 0 < share.fraction <= 0.005 else f"{share.fraction:.0%}"


def _day(when: date) -> str:
    return f"{when.day} {MONTHS[when.month - 1]} {when.year}"


def _bars(counts: Sequence[int]) -> str:
    """An SVG path. An empty period gets a hairline."""
    heights = [max(round(_BAR_HEIGHT * count / max(counts)), 2) if count else 0.4 for count in counts]
    return "".join(f"M{n * _BAR_STEP} {_BAR_HEIGHT}v-{up}h{_BAR_WIDTH}v{up}z" for n, up in enumerate(heights))


def _cut(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    space = text.rfind(" ", length - 30, length)
    return text[: space if space > 0 else length] + "…"


def _passage(text: str, quote: str, around: int) -> Passage:
    """The text around its quote. Without the quote it is all there, since the hazard may be anywhere."""
    if not quote or quote not in text:
        return Passage(text, "", "")
    before, quote, after = text.partition(quote)
    return Passage(_cut(before[::-1], around)[::-1], quote, _cut(after, around))
