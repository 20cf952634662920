"""InfoRank's feature dictionaries: their files, their matching, and the choice of one for a product."""

from .definition import Dictionary, Feature
from .library import Library, load_library

__all__ = ["Dictionary", "Feature", "Library", "load_library"]
