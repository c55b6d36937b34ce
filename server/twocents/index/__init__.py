"""The SQLite library of reviews, and the cache of what is derived from it."""
