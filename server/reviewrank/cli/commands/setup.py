from collections.abc import Iterator
from pathlib import Path

import click

from ...address import DEFAULT_PORT
from ...command_name import with_real_command
from ..server_options import idle_option, port_option


@click.command("setup")
@click.option(
    "--allow-id",
    "store_ids",
    multiple=True,
    metavar="ID",
    help="Let the extension with this id start the server too: a store gives its copy an id of its own.",
)
@click.option(
    "--copy-to",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Also put the extension and a zip of it here, for a Snap or Flatpak browser.",
)
@idle_option(default=30)
@click.option("--remove", is_flag=True, help="Undo the setup and stop the server. Your models and dictionaries stay.")
@port_option
def command(store_ids: tuple[str, ...], copy_to: Path | None, idle_minutes: float, remove: bool, port: int) -> None:
    """Let your browser start the server by itself.

    Copies the extension to a lasting folder, and registers a launcher with Chrome, Chromium, Edge, Brave and Firefox.
    Run it again after an upgrade. The other commands remember a --port that is given here.
    """
    from ...install.extension_copies import installed_copy
    from ...install.installation import install, uninstall

    if remove:
        uninstall(port)
        click.echo(
            "The launcher and the extension's folder are gone. Remove ReviewRank from your browser's extensions."
        )
        return
    updating = installed_copy().exists()
    install(store_ids, idle_minutes, port, copy_to)
    click.echo(with_real_command("\n\n".join(_next_steps(port, updating))))


def _next_steps(port: int, updating: bool) -> Iterator[str]:
    from reviewrank_model.storage.store import dictionaries_folder

    from ...extension_files import loading_steps
    from ...install.confinement import STORE_PYTHON, confined_browsers, confinement_note, is_store_python
    from ...install.extension_copies import installed_copy, visible_copy, zip_of
    from ...install.installation import registered_browsers

    if is_store_python():
        yield STORE_PYTHON
    else:
        yield f"These browsers can now start the server: {', '.join(registered_browsers()) or 'none'}."
    if confined_browsers():
        yield confinement_note()
    visible = visible_copy()
    steps = loading_steps(visible, zip_of(visible)) if visible else loading_steps(installed_copy())
    if updating:
        yield f"If the extension is loaded already, reload it on the browser's extensions page. If it is not:\n{steps}"
    else:
        yield f"What is left is to load the extension, once:\n{steps}"
    if port != DEFAULT_PORT:
        yield f"The commands use port {port}. The extension's options must have the same one."
    yield f"Your own dictionaries go in {dictionaries_folder().resolve()}"
    yield "Now open a product page. If its reviews are not ranked, run `reviewrank doctor`."
