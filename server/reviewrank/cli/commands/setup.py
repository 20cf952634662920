import click

from ...address import DEFAULT_PORT
from ..options import idle_option, port_option


@click.command("setup")
@click.option(
    "--allow-id",
    "store_ids",
    multiple=True,
    metavar="ID",
    help="Let the extension with this id start the server too: a store gives its copy an id of its own.",
)
@idle_option(default=30)
@click.option("--remove", is_flag=True, help="Undo the setup and stop the server. Your models and dictionaries stay.")
@port_option
def command(store_ids: tuple[str, ...], idle_minutes: float, remove: bool, port: int) -> None:
    """Let your browser start the server by itself.

    Copies the extension to a lasting folder, and registers a launcher with Chrome, Chromium, Edge, Brave and Firefox.
    Run it again after an upgrade.
    """
    import contextlib

    from ...client import PortTakenError, stop_server
    from ...extension_files import installed_extension, loading_steps
    from ...install.installation import install, registered_browsers, uninstall

    if port != DEFAULT_PORT and not remove:
        raise click.UsageError("--port goes with --remove. To change the port, use the extension's options.")
    if remove:
        uninstall()
        with contextlib.suppress(PortTakenError):
            stop_server(port)
        click.echo(
            "The launcher and the extension's folder are gone. Remove ReviewRank from your browser's extensions."
        )
        return
    updating = installed_extension().exists()
    install(store_ids, idle_minutes)
    click.echo(f"These browsers can now start the server: {', '.join(registered_browsers()) or 'none'}.\n")
    if updating:
        click.echo("If the extension is loaded already, reload it there and run `reviewrank stop`. If it is not:")
    else:
        click.echo("What is left is to load the extension, once:")
    click.echo(f"{loading_steps(installed_extension())}\n")
    click.echo("Then open a product page. If its reviews are not ranked, run `reviewrank doctor`.")
