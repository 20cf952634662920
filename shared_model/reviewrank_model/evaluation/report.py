"""The result as one HTML file that needs no other, and runs no script."""

import base64
import io
from collections.abc import Sequence
from pathlib import Path

import jinja2
import matplotlib
from matplotlib.figure import Figure

from .section import Section


def html_report(subject: str, sections: Sequence[Section]) -> str:
    """The same result gives the same text."""
    source = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    template = jinja2.Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return str(template.render(subject=subject, sections=sections, embedded=_embedded))


def _embedded(figure: Figure) -> str:
    drawing = io.BytesIO()
    with matplotlib.rc_context({"svg.hashsalt": "reviewrank"}):  # Without a salt, the drawing's ids are random.
        figure.savefig(drawing, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(drawing.getvalue()).decode()}"
