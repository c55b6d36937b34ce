"""Suggestions for a mistyped name."""

from collections.abc import Iterable


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that is most like this one, if any is near."""
    from difflib import get_close_matches

    found = get_close_matches(name[:100].lower().replace("_", "-"), list(known), 1, cutoff)
    return found[0] if found else None


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else all of them."""
    names = list(known)
    if near := nearest(name, names):
        return f"Did you mean '{near}'?"
    return f"Choose from: {', '.join(names)}."
