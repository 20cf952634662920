"""Factual notices: a reported hazard, a free product, a product not used yet, and a chatbot's framing."""

from .finding import find_notices

__all__ = ["find_notices"]
