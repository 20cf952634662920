"""Fits each part of a model to a corpus."""
