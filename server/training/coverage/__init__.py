"""Trains the two models that tell which topics a sentence covers."""
