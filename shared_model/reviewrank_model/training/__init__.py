"""Fitting and evaluation. Needs the `train` extra, and is never imported to serve."""
