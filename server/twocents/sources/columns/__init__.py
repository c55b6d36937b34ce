"""Finds which column of a table holds what."""
