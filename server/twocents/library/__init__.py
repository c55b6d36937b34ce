"""The SQLite library of reviews."""
