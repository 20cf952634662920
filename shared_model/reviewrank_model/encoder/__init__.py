"""The sentence model: clauses in, one record of predictions per clause out."""
