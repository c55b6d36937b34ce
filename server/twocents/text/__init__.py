"""Sentences, words and Markdown, with offsets in code points."""
