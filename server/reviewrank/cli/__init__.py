"""The `reviewrank` command, and what it prints."""

from .group import main

__all__ = ["main"]
