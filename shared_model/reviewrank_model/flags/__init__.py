"""The flags on a review, and the reasons given for its place."""
