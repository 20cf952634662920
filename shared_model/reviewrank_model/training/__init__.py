"""Training a model and drafting dictionaries. Needs the `train` extra, and is never imported to serve."""
