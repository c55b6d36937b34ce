"""Well-known brands, product lines and titles."""

from collections.abc import Iterator, Sequence
from functools import cache

from twocents.paths import PACKAGE, read_lines

KNOWN = PACKAGE / "guides" / "known.txt"
_LONGEST = 8


@cache
def known_names() -> dict[str, tuple[str, ...]]:
    """Each name, as `words_in` spells it, and the guides that it can mean."""
    known: dict[str, tuple[str, ...]] = {}
    for line in read_lines(KNOWN):
        guide, _, names = line.partition(": ")
        for name in names.split(", "):
            known[name] = (*known.get(name, ()), guide)
    return known


def known_in(words: Sequence[str]) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    """Where each well-known name starts and ends, and its guides. None lies within another."""
    known, reached = known_names(), 0
    for start in range(len(words)):
        for end in range(min(len(words), start + _LONGEST), max(start, reached), -1):
            if guides := known.get(" ".join(words[start:end])):
                yield start, (reached := end), guides
                break
