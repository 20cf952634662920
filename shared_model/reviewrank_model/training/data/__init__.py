"""What a model is trained on: the corpus, its votes and terms, and labelled sentences."""
