"""From review text to words, phrases and a language."""
