"""Checks a new model against the current one before it is installed."""
