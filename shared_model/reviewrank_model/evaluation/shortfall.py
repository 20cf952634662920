"""The error of a measurement that the data cannot support. The others are still made."""

from ..errors import ReviewRankError


class TooLittleData(ReviewRankError):
    """Says what is needed and what there is."""
