"""Checks many drafts at once: finding them, assessing them, and the baseline."""
