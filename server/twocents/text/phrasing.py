"""Pieces of messages: counts, shortened names, and suggestions for a mistyped name."""

from collections.abc import Iterable

from twocents.output import printable

_NAME_LENGTH, _NAME_START, _NAME_END = 60, 42, 15


def counted(number: int, noun: str) -> str:
    """A number and its noun, such as "1 review" or "1,000 reviews"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shortened(name: str) -> str:
    """A name on one short line. Its end is kept, since that is where shops put the colour."""
    name = printable(name)
    if len(name) <= _NAME_LENGTH:
        return name
    return f"{name[:_NAME_START].rsplit(' ', 1)[0]} … {name[-_NAME_END:].split(' ', 1)[-1]}"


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
