"""Counts in words."""


def counted(number: int, noun: str) -> str:
    """A number and its noun, such as "1 review" or "1,000 reviews"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
