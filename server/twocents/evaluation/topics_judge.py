"""Judges suggestions by aspect, with lists that owe nothing to the guides."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import yaml

from twocents.errors import TwocentsError
from twocents.text.words import fold, singular, tokens

LISTS = Path(__file__).parent / "topics_aspects"
_NO_ASPECT = "none"
_CLAUSE_END = re.compile(r"[.!?\n]")


class Judge:
    """Knows which words name which aspect. It shares no lexicon or matcher with what it judges."""

    def __init__(self, aspects: Mapping[str, Iterable[str]]) -> None:
        self._aspects = {plain(name): name for name in aspects} | {
            plain(term): name for name, terms in aspects.items() for term in terms
        }
        self._longest = max(map(len, self._aspects), default=0)

    def covered(self, text: str) -> set[str]:
        """The aspects that a text names."""
        return {aspect for part in _CLAUSE_END.split(text) for aspect in self._scan(plain(part))}

    def aspect(self, suggestion: str) -> str | None:
        """The one aspect that a suggestion stands for: the first, so "screen size" is no size."""
        return next(self._scan(plain(suggestion)), None)

    def _scan(self, words: tuple[str, ...]) -> Iterator[str]:
        at = 0
        while at < len(words):
            terms = (words[at : at + length] for length in range(self._longest, 0, -1))
            term = next(filter(self._aspects.__contains__, terms), ())
            if term and self._aspects[term] != _NO_ASPECT:
                yield self._aspects[term]
            at += len(term) or 1


def plain(text: str) -> tuple[str, ...]:
    """The words of a text in lower case and in the singular."""
    return tuple(singular(fold(token)) for token in tokens(text))


def shipped_judge(category: str) -> Judge | None:
    """The judge for a category, if there is a list for it."""
    return next((read_judge(path) for path in LISTS.iterdir() if path.stem == category), None)


def read_judge(path: Path) -> Judge:
    """Reads lines of `aspect: term, term`, as YAML."""
    try:
        rows = yaml.load(path.read_bytes(), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise TwocentsError(f"{path}: not a list of aspects: {error}") from None
    if not isinstance(rows, dict) or not rows:
        raise TwocentsError(f"{path}: expected lines like 'price: price, cost, value for money'")
    aspects = {}
    for name, value in rows.items():
        terms = value.split(",") if isinstance(value, str) else value
        if not isinstance(terms, list) or not all(isinstance(term, str) for term in terms):
            raise TwocentsError(f"{path}: '{name}' needs its terms, with commas between them")
        aspects[name] = terms
    return Judge(aspects)
