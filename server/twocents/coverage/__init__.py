"""Which words of a draft cover which topics."""
