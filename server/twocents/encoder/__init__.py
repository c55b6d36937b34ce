"""Runs a sentence encoder, for any model."""
