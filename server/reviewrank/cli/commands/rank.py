from typing import TYPE_CHECKING

import click

from ..options import column_option, polarity_option

if TYPE_CHECKING:
    from reviewrank_model.analysis import Analyser
    from reviewrank_model.reading.record import Record
    from reviewrank_model.schema import RankRequest

    from ..progress import Report

_FIELDS = ("text", "title", "rating", "product_title")
_FEW = 500  # Reviews. Up to this many are analysed whole, whatever the table shows.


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

    from reviewrank_model.analysis import best_first
    from reviewrank_model.reading import parse_columns, read_records
    from reviewrank_model.reading.columns import ROLES

    from ...api.wire import encode
    from ...engine import load_engine
    from ...plain_text import escape_controls
    from ..progress import show_progress
    from ..ranking_table import print_ranking

    analyser = load_engine(polarity).analyser
    unread = {role: "" for role in ROLES if role not in _FIELDS}
    records, tally = read_records(files, unread | parse_columns(columns))
    page = _as_page(records, product, dictionary)
    total = len(page.reviews)
    with show_progress(after_seconds=1) as progress:
        if by == "gain" and not as_json and total > max(top, _FEW):
            page = _best_by_gain(analyser, page, top, progress)
        reply = analyser.rank(page, lambda done: progress(f"Ranking: {done:,} reviews", done / len(page.reviews)))
    if by != "helpfulness":
        reply.order = best_first([each.id for each in reply.reviews], [getattr(each, by) for each in reply.reviews])
    if as_json:
        click.echo(escape_controls(encode(reply).decode()).encode())
    else:
        print_ranking(page.reviews, reply, top, by, total)
    if not tally.clean:
        Console(stderr=True).print(tally)


def _as_page(records: "list[Record]", title: str | None, dictionary: str | None) -> "RankRequest":
    from reviewrank_model.schema import Product, RankRequest, Review

    titles = {record.product_title for record in records} - {None}
    if title is None and len(titles) == 1:
        title = titles.pop()
    reviews = [Review(str(n), record.text, record.title, record.rating) for n, record in enumerate(records, 1)]
    return RankRequest(reviews, Product(title), dictionary)


def _best_by_gain(analyser: "Analyser", page: "RankRequest", top: int, progress: "Report") -> "RankRequest":
    """Gain needs no sentence model, so only the reviews that the table will show are given to that."""
    from reviewrank_model.analysis import best_first
    from reviewrank_model.schema import RankRequest
    from reviewrank_model.text.document import read_document

    gains = []
    for done, review in enumerate(page.reviews):
        gains.append(analyser.gain(read_document(review))[0])
        if done % 1000 == 0:
            progress(f"Scoring by gain: {done:,} reviews", done / len(page.reviews))
    best = set(best_first([review.id for review in page.reviews], gains)[:top])
    return RankRequest([r for r in page.reviews if r.id in best], page.product, analyser.choose_dictionary(page).name)
