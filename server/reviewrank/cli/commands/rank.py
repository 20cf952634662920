import click

from ..options import column_option, encoding_option, polarity_option

_UNREAD = ("source", "date", "scraped", "helpful_votes", "total_votes", "unhelpful_votes")


@click.command("rank")
@click.argument("files", nargs=-1, required=True)
@click.option("--product", metavar="TITLE", help="Take all the reviews as one product's, which has this title.")
@click.option("--dictionary", metavar="NAME", help="Use this dictionary, such as phone or general.")
@click.option(
    "--by",
    type=click.Choice(["helpfulness", "gain", "information"]),
    default="helpfulness",
    show_default=True,
    help="The score to order by: the default ranking, or either paper's alone.",
)
@click.option("--top", type=click.IntRange(1), default=20, metavar="N", help="How many a table shows.  [default: 20]")
@click.option("--per-product", is_flag=True, help="Print a table for each product, in place of one for all.")
@click.option("--json", "as_json", is_flag=True, help="Print every review's scores, as the API's reply.")
@column_option
@encoding_option
@polarity_option
def command(
    files: tuple[str, ...],
    product: str | None,
    dictionary: str | None,
    by: str,
    top: int,
    per_product: bool,
    as_json: bool,
    columns: tuple[str, ...],
    encoding: str | None,
    polarity: str,
) -> None:
    """Rank the reviews in a file, with no server.

    Each product has its own dictionary, and is searched for copies by itself. A review's number, and its id in the
    JSON, is its place among all the reviews, from 1.
    """
    from rich.console import Console

    from reviewrank_model.reading import ReviewFiles, parse_columns

    from ...api.wire import encode
    from ...engine import load_engine
    from ...plain_text import escape_controls
    from ...report.spool import Spool, as_one_product, joining_unnamed, temporary_database
    from ..progress import show_progress
    from ..ranking import as_reply, page_of, rank_best_by_gain, rank_pages
    from ..ranking_table import print_across_products, print_each_product

    analyser = load_engine(polarity).analyser
    source = ReviewFiles(files, dict.fromkeys(_UNREAD, "") | parse_columns(columns), encoding)
    rows = (row._replace(cells={}) for row in source.rows() if row.record)
    with show_progress(after_seconds=1) as progress:
        with temporary_database() as database:
            spool = Spool(database)
            spool.fill(as_one_product(rows, product) if product else joining_unnamed(rows, source.tally), progress)
            pages = [page_of(each, dictionary) for each in spool.products()]
        if by == "gain" and not as_json:
            rankings = rank_best_by_gain(analyser, pages, top, per_product, progress)
        else:
            rankings = rank_pages(analyser, pages, by, progress)
    Console(stderr=True).print(source.tally.notice())
    if not pages:
        raise click.ClickException("No row holds a review.")
    if as_json:
        click.echo(escape_controls(encode(as_reply(rankings, by)).decode()).encode())
    elif per_product or len(pages) == 1:
        print_each_product(rankings, top, by)
    else:
        print_across_products(rankings, top, by, spool.reviews, len(pages))
