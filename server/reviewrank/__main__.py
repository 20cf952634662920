"""`python -m reviewrank`, which is how the launcher starts the server."""

from .cli import main

main(prog_name="reviewrank")
