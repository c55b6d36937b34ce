"""Rebuilds the shipped models from real reviews. Not installed."""
