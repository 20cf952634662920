"""Scores product reviews: helpfulness gain, InfoRank and the default ranking built on them."""
