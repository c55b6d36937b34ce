"""A review that is being written: its parts, and the text that it starts with."""
