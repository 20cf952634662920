"""A ranking as a table in the terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from reviewrank_model.schema import RankReply, Review, ScoredReview

from ..command_name import with_real_command
from ..plain_text import escape_controls
from ..report.spool import Product
from .ranking import Ranking, order_by

_EXCERPT = 150
_FEATURES = 8


class _Row(NamedTuple):
    review: Review
    scored: ScoredReview
    product: str = ""


def print_ranking(
    reviews: Sequence[Review], reply: RankReply, top: int, by: str = "helpfulness", total: int = 0
) -> None:
    """One product's reviews. `total` is their number in all, where `reviews` are only the best of them."""
    rows = {review.id: _Row(review, scored) for review, scored in zip(reviews, reply.reviews, strict=True)}
    shown, total = [rows[review_id] for review_id in reply.order[:top]], total or len(reviews)
    lines = [f"{_count(len(shown), total)}, ranked with the {reply.dictionary} dictionary and model {reply.model}."]
    if reply.features and total == len(reviews):
        counts = (f"{each.name} {each.positive:,}:{each.negative:,}" for each in reply.features[:_FEATURES])
        lines.append(f"Reviews for and against: {', '.join(counts)}.")
    _print_table(shown, by, lines)


def print_each_product(rankings: Sequence[Ranking], top: int, by: str) -> None:
    for place, (product, reviews, reply) in enumerate(rankings):
        if product.title or len(rankings) > 1:
            Console().print(Text(("\n" if place else "") + _name(product), "bold"))
        print_ranking(reviews, reply, top, by, len(product.records))


def print_across_products(rankings: Sequence[Ranking], top: int, by: str, total: int, products: int) -> None:
    rows = {
        review.id: _Row(review, scored, f"{_name(product)}, {reply.dictionary} dictionary")
        for product, reviews, reply in rankings
        for review, scored in zip(reviews, reply.reviews, strict=True)
    }
    shown = [rows[scored.id] for scored in order_by(by, (row.scored for row in rows.values()))[:top]]
    lines = [
        f"{_count(len(shown), total)} reviews of {products:,} products, ranked with model {rankings[0].reply.model}.",
        with_real_command("Add --per-product for each product's best, or run `reviewrank report`."),
    ]
    _print_table(shown, by, lines)


def _print_table(rows: Sequence[_Row], by: str, closing_lines: Sequence[str]) -> None:
    # Rich reads markup in a str and none in a Text, so all that comes from a file goes into a Text.
    table = Table(
        Column("No.", justify="right", style="dim"),
        Column(by.capitalize() if by != "helpfulness" else "Score", justify="right", style="bold"),
        "Detail",
        Column("Review", ratio=1, overflow="fold"),
        box=box.HORIZONTALS,
        show_lines=True,
        show_edge=False,
        expand=True,
    )
    for row in rows:
        score = getattr(row.scored, by)
        shown = "-" if score is None else f"{score:.2f}" if by == "gain" else f"{score:.0f}"
        table.add_row(Text(row.review.id), shown, (row.scored.category or "").capitalize(), _describe(*row))

    console = Console()
    console.print(table)
    console.print(Text(escape_controls("\n".join(["", *closing_lines]))))


def _describe(review: Review, scored: ScoredReview, product: str) -> Text:
    stars = f"{review.rating:g}/5  " if review.rating is not None else ""
    lines = [
        Text(product, "magenta"),
        Text.assemble((stars, "dim"), (_excerpt(review.title or ""), "bold")),
        Text(_excerpt(review.text)),
        Text(escape_controls("; ".join(scored.reasons)), "cyan"),
        Text(f"Flags: {', '.join(scored.flags)}" if scored.flags else "", "yellow"),
    ]
    return Text("\n").join(line for line in lines if line)


def _excerpt(text: str) -> str:
    line = " ".join(text[: _EXCERPT * 10].split())
    return escape_controls(line if len(line) <= _EXCERPT else line[:_EXCERPT].rsplit(" ", 1)[0] + " ...")


def _name(product: Product) -> str:
    return _excerpt(product.name) + (f" ({_excerpt(product.id)})" if product.id != product.name else "")


def _count(shown: int, total: int) -> str:
    return f"All {total:,}" if shown == total else f"The first {shown:,} of {total:,}"
