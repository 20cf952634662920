"""The scores: helpfulness gain, InfoRank, polarity and the default ranking."""
