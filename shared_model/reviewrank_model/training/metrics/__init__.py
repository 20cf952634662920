"""Accuracy within products, for checking a new model and for `reviewrank evaluate`."""
