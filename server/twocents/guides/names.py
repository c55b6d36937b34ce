"""Finds the kind of product in a product's name."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from twocents.guides.files import GuideFile
from twocents.paths import PACKAGE, read_lines
from twocents.text.words import keys

# What follows these says what the product comes with or is for, and not what it is.
_ASIDE = re.compile(r"\b(?:for|with|fits|compatible|includes|including|by|at|near)\b|\bw/", re.I)
_PAUSE = re.compile(r"[,;:(|–—]|\s-\s")
_LONGEST_PHRASE = 4
_LONGEST_NAME = 400


class Names:
    """The phrases that select each guide."""

    def __init__(self, files: Iterable[GuideFile]) -> None:
        self._names: dict[tuple[str, ...], list[str]] = {}
        self._brands: dict[tuple[str, ...], list[str]] = {}
        for file in files:
            for table, phrases in ((self._names, file.names), (self._brands, file.brands)):
                for phrase in phrases:
                    table.setdefault(tuple(keys(phrase)), []).insert(0, file.name)

    def exact(self, phrase: str) -> str | None:
        """The guide that lists this very phrase among its names."""
        return next(iter(self._names.get(tuple(keys(phrase)), ())), None)

    def match(self, product_name: str, allowed: Collection[str] | None) -> str | None:
        """The guide for the head of the name: a "camera bag for travel" is a bag."""
        head = _ASIDE.split(product_name[:_LONGEST_NAME].replace("_", " "), maxsplit=1)[0]
        parts = [keys(part) for part in _PAUSE.split(head)]
        for table in (self._names, self._brands):
            for words in parts:
                for end, guide in _phrases(words, table, allowed):
                    return guide if _accessories().isdisjoint(words[end : end + 2]) else None
        return None


def _phrases(
    words: list[str], table: dict[tuple[str, ...], list[str]], allowed: Collection[str] | None
) -> Iterator[tuple[int, str]]:
    """Where each phrase ends, and its guide: the last first, and of those the longest."""
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - _LONGEST_PHRASE), end):
            for guide in table.get(tuple(words[start:end]), ()):
                if allowed is None or guide in allowed:
                    yield end, guide


@cache
def _accessories() -> frozenset[str]:
    return frozenset(keys(" ".join(read_lines(PACKAGE / "guides" / "accessories.txt"))))
