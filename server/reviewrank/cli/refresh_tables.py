"""What a refresh prints: what can be trained on the data, and how the new model compares."""

from rich.console import Console
from rich.table import Column, Table

from reviewrank_model.training.checking.check_set import MOST_LOSS
from reviewrank_model.training.checking.comparing import Comparison
from reviewrank_model.training.checking.drift import MOST_POINTS, MOST_SWAPPED
from reviewrank_model.training.data import corpus as needs
from reviewrank_model.training.fitting.plan import PARTS
from reviewrank_model.training.metrics.pair_accuracy import CHANCE, CONFIDENCE, MIN_PRODUCTS, Estimate
from reviewrank_model.training.refresh_steps import CorpusSummary

_NEW = f"New ({CONFIDENCE:.0%} interval)"


def print_corpus_summary(console: Console, summary: CorpusSummary, comparable: int | None) -> None:
    """`comparable` is the number of held-out products with votes, or None when there will be no comparison."""
    amounts = [
        ("Helpful reviews with 5+ votes", summary.helpful, needs.GAIN_NEEDS),
        ("Unhelpful reviews with 5+ votes", summary.unhelpful, needs.GAIN_NEEDS),
        ("Reviews whose votes teach something", summary.usable_votes, needs.VOTES_NEED),
        ("Reviews to learn from, for a broad model", summary.reviews, needs.BREADTH_NEEDS),
        (f"Kinds of product with {needs.KIND_NEEDS}+ reviews, likewise", summary.kinds, needs.KINDS_NEEDED),
    ]
    if comparable is not None:
        amounts.append(("Held-out products with votes, to compare models", comparable, MIN_PRODUCTS))
    table = _table("Usable", "Found", "Needed")
    for what, found, needed in amounts:
        table.add_row(what, f"{found:,}", f"{needed:,}")
    parts = Table("Part of the model", "Would be", "To be learned, it needs", box=None, pad_edge=False)
    for part, origin in summary.plan.items():
        parts.add_row(PARTS[part].label, origin, "" if origin == "learned" else PARTS[part].needs)
    console.print("", table, "", parts)


def print_comparison(console: Console, comparison: Comparison) -> None:
    table = _table("Check set: pairs in order", "Shipped", "Current", _NEW)
    for check in comparison.checks:
        table.add_row(check.measure, f"{check.shipped:.3f}", f"{check.current:.3f}", _with_interval(check.new))
    console.print("", table, f"Each may fall by {MOST_LOSS:g}, and must be above chance ({CHANCE:g}).")
    if comparison.overall:
        table = _table("Pairs in the votes' order", "Products", "Current", "New", f"Change ({CONFIDENCE:.0%} interval)")
        for kind, (products, current, new, lead) in {
            "All held-out products": comparison.overall,
            **comparison.kinds,
        }.items():
            change = f"{lead.value:+.3f} ({lead.low:+.3f} to {lead.high:+.3f})"
            table.add_row(kind, f"{products:,}", f"{current:.3f}", f"{new.value:.3f}", change)
        console.print("", table, f"New, on all: {_with_interval(comparison.overall.new)}. It must be above chance.")
    if drift := comparison.drift:
        console.print(
            f"\nThis data cannot check: {', '.join(drift.kinds)}. On sample reviews of those, scores move by "
            f"{drift.points:.1f} points (limit {MOST_POINTS:g}), and the helpfulness gain swaps {drift.swapped:.0%} of "
            f"pairs (limit {MOST_SWAPPED:.0%})."
        )


def _with_interval(figure: Estimate) -> str:
    return f"{figure.value:.3f} ({figure.low:.3f} to {figure.high:.3f})"


def _table(first: str, *figures: str) -> Table:
    return Table(first, *(Column(name, justify="right", no_wrap=True) for name in figures), box=None, pad_edge=False)
