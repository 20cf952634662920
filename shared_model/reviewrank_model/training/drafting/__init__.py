"""Drafts a dictionary for a new kind of product."""
