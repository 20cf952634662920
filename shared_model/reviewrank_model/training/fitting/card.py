"""Writes a model's card: what it learned from, whom to credit, and what it is not for."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from ...storage.model_file import Model
from ..data.corpus import Corpus
from .plan import PARTS, Plan

_CREDITS = Path(__file__).with_name("credits.toml")
_ORIGINS = {
    "learned": "Learned from this data",
    "corrected": "Kept from {base}, and corrected by this data",
    "kept": "Kept from {base}",
}
_SOURCES_HEADING, _LIMITS_HEADING = "## Sources", "## Limits"
_MOST_SOURCES = 60

_INTRODUCTION = """# ReviewRank model card

This is the word model: which English words make a product review helpful. It holds word lists, weights and a few
checksums; it holds no review and no reviewer's name. The sentence model has a card of its own."""

_LIMITS = f"""{_LIMITS_HEADING}

- It does not tell whether a review is genuine or true.
- It reads English only, word by word.
- Votes carry the tastes of the people who cast them. Stars and votes teach the model, and are never its inputs.
- Where no licence is named above, none was seen.
"""


def write_card(corpus: Corpus, plan: Plan, reweighted: Sequence[str], base: Model | None) -> str:
    unhelpful, helpful = corpus.counts.reviews.tolist()
    origins = {part: _ORIGINS[origin].format(base=base.name if base else "") for part, origin in plan.items()}
    sections = [
        _INTRODUCTION,
        "## Parts",
        _table(("Part", "Origin"), [(PARTS[part].label, origin) for part, origin in origins.items()]),
        f"Dictionaries re-weighted by this data: {', '.join(reweighted) or 'none'}.",
        f"Of {sum(corpus.sources.values()):,} reviews, {helpful + unhelpful:,} had 5 or more votes "
        f"({helpful:,} helpful, {unhelpful:,} not). The vote weights read {len(corpus.sample):,} reviews.",
        _SOURCES_HEADING,
        _sources(corpus.sources),
    ]
    if base:
        earlier = base.card.partition(_SOURCES_HEADING)[2].partition(_LIMITS_HEADING)[0].strip()
        sections += [f"The parts kept from {base.name} learned from:", earlier]
    return "\n\n".join([*sections, _LIMITS])


def _sources(counts: Mapping[str, int]) -> str:
    credits = tomllib.loads(_CREDITS.read_text("utf-8"))
    largest = sorted(counts, key=lambda source: (-counts[source], source))
    rows = [(_plain(s), f"{counts[s]:,}", credits.get(s, "Given at this refresh")) for s in largest[:_MOST_SOURCES]]
    if rest := largest[_MOST_SOURCES:]:
        rows.append((f"{len(rest):,} more", f"{sum(counts[source] for source in rest):,}", ""))
    return _table(("Source", "Reviews", "Credit"), rows)


def _plain(name: str) -> str:
    """A source's name comes from the data, so it may not carry markup or control characters."""
    return re.sub(r"[^\w .,+-]", " ", name)[:60]


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])
