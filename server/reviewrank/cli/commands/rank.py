import gc
from typing import TYPE_CHECKING

import click

from ..options import column_option, polarity_option

if TYPE_CHECKING:
    from reviewrank_model.reading.record import Record
    from reviewrank_model.schema import RankReply, RankRequest

_FIELDS = ("text", "title", "rating", "product_title")


@click.command("rank")
@click.argument("files", nargs=-1, required=True)
@click.option("--product", metavar="TITLE", help="The product's title, from which the dictionary is chosen.")
@click.option("--dictionary", metavar="NAME", help="Use this dictionary, such as phone or general.")
@click.option(
    "--by",
    type=click.Choice(["helpfulness", "gain", "information"]),
    default="helpfulness",
    show_default=True,
    help="The score to order by: the default ranking, or either paper's alone.",
)
@click.option("--top", type=click.IntRange(1), default=20, metavar="N", help="How many the table shows.  [default: 20]")
@click.option("--json", "as_json", is_flag=True, help="Print every review's scores, as the API's reply.")
@column_option
@polarity_option
def command(
    files: tuple[str, ...],
    product: str | None,
    dictionary: str | None,
    by: str,
    top: int,
    as_json: bool,
    columns: tuple[str, ...],
    polarity: str,
) -> None:
    """Rank the reviews in a file, with no server.

    All the records are ranked together, as one page. A review's number, and its id in the JSON, is its place among
    them, from 1.
    """
    from rich.console import Console

    from reviewrank_model.reading import parse_columns, read_records
    from reviewrank_model.reading.columns import ROLES

    from ...api.wire import encode
    from ...engine import load_engine
    from ...plain_text import escape_controls
    from ..ranking_table import print_ranking

    gc.disable()  # A large file makes millions of objects and no cycles, so collections would only cost time.
    click.get_current_context().call_on_close(gc.enable)
    analyser = load_engine(polarity).analyser
    unread = {role: "" for role in ROLES if role not in _FIELDS}
    records, tally = read_records(files, unread | parse_columns(columns))
    page = _as_page(records, product, dictionary)
    reply = analyser.rank(page)
    if by != "helpfulness":
        reply.order = _order_by(by, reply)
    if as_json:
        click.echo(escape_controls(encode(reply).decode()).encode())
    else:
        print_ranking(page.reviews, reply, top, by)
    if not tally.clean:
        Console(stderr=True).print(tally)


def _as_page(records: "list[Record]", title: str | None, dictionary: str | None) -> "RankRequest":
    from reviewrank_model.schema import Product, RankRequest, Review

    titles = {record.product_title for record in records} - {None}
    if title is None and len(titles) == 1:
        title = titles.pop()
    reviews = [Review(str(n), record.text, record.title, record.rating) for n, record in enumerate(records, 1)]
    return RankRequest(reviews, Product(title), dictionary)


def _order_by(score: str, reply: "RankReply") -> list[str]:
    """As in the default order, ties keep their places and unscored reviews come last."""
    scores = {review.id: getattr(review, score) for review in reply.reviews}
    return sorted(scores, key=lambda review_id: 1 if scores[review_id] is None else -scores[review_id])
