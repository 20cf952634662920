import click

from ...address import server_url
from ...command_name import with_real_command
from ..server_options import port_option


@click.command("demo")
@port_option
def command(port: int) -> None:
    """Rank a sample shop, and show it in a browser.

    The server keeps running until you press Ctrl+C.
    """
    from ...api.listening import listen
    from ...api.serving import serve
    from ...client import ask_health
    from ...demo.open_browser import showing
    from ...demo.sample_shop import read_sample_shop
    from ...engine import EngineWatcher
    from ..ranking_table import print_ranking

    listener = None if ask_health(port) else listen(port)
    engines = EngineWatcher()
    shop = read_sample_shop()
    page = shop.request()
    click.echo(f"{shop.product.title}: model-written sample reviews, the most useful first.\n")
    print_ranking(page.reviews, engines.current().analyser.rank(page), len(page.reviews))
    click.echo(with_real_command("\nTo use it on real shops, run `reviewrank setup`.\n"))
    with showing(f"{server_url(port)}/demo"):
        if listener:
            serve(listener, engines)
        else:
            click.pause("The server was already running, and will stay so. Press any key to end the demo.")
