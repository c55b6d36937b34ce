"""Helps people write better reviews."""
