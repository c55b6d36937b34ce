"""Finds the kind of product in a product's name."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from twocents.guides.files import GuideFile
from twocents.paths import PACKAGE, read_lines
from twocents.text.words import fold, singular, tokens

LONGEST_PHRASE = 4
# What follows these says what the product comes with or is for, and not what it is.
_ASIDE = re.compile(r"\s(?:(?:for|with|fits|compatible|includes|including|by|at|near)\b|w/)", re.I)
_PAUSE = re.compile(r"[,;:(|–—]|\s-\s")
_LONGEST_NAME = 400

_Table = dict[tuple[str, ...], list[str]]


class Names:
    """The phrases that select each guide. "Running shoe" does too, but not "short" for "shorts"."""

    def __init__(self, files: Iterable[GuideFile]) -> None:
        self._names: _Table = {}
        self._brands: _Table = {}
        for file in files:
            for table, phrases in ((self._names, file.names), (self._brands, file.brands)):
                for words in filter(None, map(plain_words, phrases)):
                    table.setdefault(tuple(words), []).insert(0, file.name)
        self._plurals: dict[str, str] = {}
        for (*words, last), guides in list(self._names.items()):
            if words:
                self._names.setdefault((*words, singular(last)), guides)
            elif (singular(last),) not in self._names:
                self._plurals[singular(last)] = last

    def exact(self, words: list[str]) -> str | None:
        """The guide that lists these very words among its names."""
        return next(iter(_listed(words, self._names)), None) if words else None

    def listed_plural(self, word: str) -> str | None:
        """This word's plural, if a guide lists it. That is only a hint: cars have a "boot"."""
        return self._plurals.get(word)

    def match(self, product_name: str) -> str | None:
        """The guide for the head of the name: a "camera bag for travel" is a bag."""
        guide, accessory = self.named_in(product_name)
        return None if accessory else guide

    def named_in(self, product_name: str) -> tuple[str | None, bool]:
        """The guide that the head of a name mentions, and whether it is of an accessory to that."""
        parts = [plain_words(part) for part in head_of(product_name)]
        for table in (self._names, self._brands):
            for words in parts:
                if found := next(_phrases(words, table), None):
                    end, guide = found
                    return guide, is_accessory(words[end : end + 2])
        return None, False


def head_of(product_name: str) -> list[str]:
    """The parts of a name between its pauses, up to what it comes with or is for."""
    head = _ASIDE.split(product_name[:_LONGEST_NAME].replace("_", " "), maxsplit=1)[0]
    return _PAUSE.split(head)


def plain_words(text: str) -> list[str]:
    """The words of a name, in lower case and without accents."""
    return text.lower().split() if _is_simple(text) else [fold(token) for token in tokens(text)]


def is_accessory(following: Iterable[str]) -> bool:
    """Whether these words, after a product's name, make it the name of something else."""
    return not _accessories().isdisjoint(map(singular, following))


def _is_simple(text: str) -> bool:
    return text.isascii() and text.replace(" ", "").isalpha()


def _phrases(words: list[str], table: _Table) -> Iterator[tuple[int, str]]:
    """Where each phrase ends, and its guide: the last first, and of those the longest."""
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - LONGEST_PHRASE), end):
            for guide in _listed(words[start:end], table):
                yield end, guide


def _listed(words: list[str], table: _Table) -> list[str]:
    return table.get(tuple(words)) or table.get((*words[:-1], singular(words[-1]))) or []


@cache
def _accessories() -> frozenset[str]:
    return frozenset(" ".join(read_lines(PACKAGE / "guides" / "accessories.txt")).split())
