"""Measures a model: the first paper's experiment, and ranking within products."""
