"""Builds `models/words`: base forms, the lexicon and the word vectors."""
