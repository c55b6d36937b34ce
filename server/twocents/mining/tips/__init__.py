"""Practical tips, mined from past reviews."""
