"""The errors that a user can fix. Each message says what is wrong and what to do."""


class ReviewRankError(Exception):
    """Shown to the user as it is, without a traceback."""


class RequestError(ReviewRankError):
    """A request that cannot be ranked, such as one with repeated ids."""


class ModelError(ReviewRankError):
    """A model file that is missing, damaged or of a newer format."""
