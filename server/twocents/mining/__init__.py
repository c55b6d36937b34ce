"""Finds topics and tips in past reviews."""
