from pathlib import Path

import click

from ...command_name import with_real_command
from ...plain_text import escape_controls, warn

_SENTENCE_MODEL = """It gives the helpfulness gain, the vote weights and the dictionaries' weights.
The sentence model that comes with ReviewRank does the rest. Its card is {card}"""
_FORMAT_1 = """This model is of format 1, and its file is left as it is. The sentence model now supplies these parts,
which the card below still lists: a sentence's usefulness, polarity, what is off the topic, word order for
stuffing, and the 0-100 scale."""


@click.group("model", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """Show the model in use, list the others, or go back to one."""
    from reviewrank_model.storage.store import history_problems

    for problem in history_problems():
        warn(problem)
    if context.invoked_subcommand is None:
        context.invoke(show)


@command.command()
def show() -> None:
    """Print the name, file and card of the model in use."""
    from reviewrank_model.encoder.sentence_model import CARD
    from reviewrank_model.storage.model_file import load_model
    from reviewrank_model.storage.store import current_model_path

    path = current_model_path()
    model = load_model(path)
    notes = [_SENTENCE_MODEL.format(card=CARD), *([_FORMAT_1] if model.stored_format == 1 else [])]
    click.echo(escape_controls("\n\n".join([f"Model: {model.name}\nFile: {path}", *notes, model.card])))


@command.command("list")
def list_models() -> None:
    """List the installed models. A star marks the one in use."""
    from reviewrank_model.storage import store

    in_use = store.history()[-1]
    for name in dict.fromkeys([*store.available(), in_use]):
        click.echo(escape_controls(f"{'*' if name == in_use else ' '} {_describe(name)}"))


@command.command()
def rollback() -> None:
    """Go back to the model that was in use before this one."""
    from reviewrank_model.storage import store

    store.roll_back()
    click.echo(escape_controls(f"Now using {_describe(store.history()[-1])}"))


@command.command()
@click.argument("model")
def use(model: str) -> None:
    """Use a listed MODEL, or the one in a folder that `refresh --out` wrote."""
    from reviewrank_model.errors import ModelError
    from reviewrank_model.storage import store
    from reviewrank_model.storage.model_file import PRETRAINED, load_model

    if model in store.available():
        load_model(store.model_path(model))
        store.use(model)
    elif (path := Path(model)).exists():
        file = path / PRETRAINED.name if path.is_dir() else path
        store.install(load_model(file).name, file.read_bytes())
    else:
        raise ModelError(f"No model or folder is called {model!r}. There are: {', '.join(store.available())}.")
    click.echo(escape_controls(f"Now using {_describe(store.history()[-1])}"))


def _describe(name: str) -> str:
    from reviewrank_model.errors import ModelError
    from reviewrank_model.storage.model_file import load_model
    from reviewrank_model.storage.store import model_path

    try:
        own_name = load_model(model_path(name)).name
    except ModelError as error:
        return with_real_command(f"{name}: {error}")
    return name if own_name == name else f"{name} ({own_name})"
