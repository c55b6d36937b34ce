"""Trains the model that tells which guide a name or a text is about."""
