"""The small part-of-speech tagger behind the topics paper's strategies."""
