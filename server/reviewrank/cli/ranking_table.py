"""A ranking as a table in the terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from reviewrank_model.schema import RankReply, Review, ScoredReview

from ..plain_text import escape_controls

_EXCERPT = 150
_FEATURES = 8


def print_ranking(
    reviews: Sequence[Review], reply: RankReply, top: int, by: str = "helpfulness", total: int = 0
) -> None:
    """`total` is the number of reviews in all, where `reviews` are only the best of them."""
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
    place = {review.id: index for index, review in enumerate(reviews)}
    for review_id in reply.order[:top]:
        review, scored = reviews[place[review_id]], reply.reviews[place[review_id]]
        score = getattr(scored, by)
        shown = "-" if score is None else f"{score:.2f}" if by == "gain" else f"{score:.0f}"
        table.add_row(Text(review_id), shown, (scored.category or "").capitalize(), _describe(review, scored))

    console = Console()
    console.print(table)
    console.print(Text(escape_controls(_summary(reply, table.row_count, total or len(reviews)))))


def _describe(review: Review, scored: ScoredReview) -> Text:
    stars = f"{review.rating:g}/5  " if review.rating is not None else ""
    lines = [
        Text.assemble((stars, "dim"), (_excerpt(review.title or ""), "bold")),
        Text(_excerpt(review.text)),
        Text(escape_controls("; ".join(scored.reasons)), "cyan"),
        Text(f"Flags: {', '.join(scored.flags)}" if scored.flags else "", "yellow"),
    ]
    return Text("\n").join(line for line in lines if line)


def _excerpt(text: str) -> str:
    line = " ".join(text[: _EXCERPT * 10].split())
    return escape_controls(line if len(line) <= _EXCERPT else line[:_EXCERPT].rsplit(" ", 1)[0] + " ...")


def _summary(reply: RankReply, shown: int, total: int) -> str:
    count = f"All {total:,}" if shown == total else f"The first {shown:,} of {total:,}"
    lines = ["", f"{count}, ranked with the {reply.dictionary} dictionary and model {reply.model}."]
    if reply.features and total == len(reply.order):
        counts = (f"{each.name} {each.positive:,}:{each.negative:,}" for each in reply.features[:_FEATURES])
        lines.append(f"Reviews for and against: {', '.join(counts)}.")
    return "\n".join(lines)
