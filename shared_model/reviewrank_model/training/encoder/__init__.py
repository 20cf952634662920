"""Rebuilds the sentence model. Only this package needs the `encoder` extra, and nothing else imports it."""
