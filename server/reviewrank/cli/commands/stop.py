import click

from ..server_options import port_option


@click.command("stop")
@port_option
def command(port: int) -> None:
    """Stop the server, such as one that the browser started."""
    from ...client import stop_server

    click.echo("Stopped." if stop_server(port) else f"No server is running on port {port}.")
