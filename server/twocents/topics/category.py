"""Infers what kind of product a name and a text are about.

The text is read from its start, and a guess gives way only to a much better one. So the guess holds
still while a draft grows, and an editor and a later check agree on it.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from twocents.guides.catalog import Catalog
from twocents.guides.names import LONGEST_PHRASE, is_accessory, plain_words
from twocents.paths import MODELS, read_lines
from twocents.text.language import STOPWORDS
from twocents.text.words import keys_of

WEIGHTS = MODELS / "guides" / "categories.txt"
# Only this many characters are read, so a long draft costs no more than a short one.
READ = 1200
# Evidence is in tenths of the log odds that the learned weights are in.
_CLEAR = 60
_LEAD = 1.5
_SIGN = 20
_NAME = 25
_NAMED_AS_THIS = 120
_MOST_NAMINGS = 3
_THIS = frozenset({"this", "these"})
_LETTERS = bytes(byte if chr(byte).isalpha() else 32 for byte in range(256)).lower()

_Weights = dict[str, list[tuple[str, int]]]


def infer_category(name: str, text: str, catalog: Catalog) -> str | None:
    """The name of the guide that fits, or None until the evidence is clear."""
    return catalog.match_name(name) or _reader(catalog).read(f"{name[:READ]} {text.lstrip()[:READ]}")


def words_in(text: str) -> list[str]:
    """The text's words in lower case. The last is left out while it may still be being typed."""
    return text.encode("ascii", "ignore").translate(_LETTERS, b"'").decode().rpartition(" ")[0].split()


class _Reader:
    """The evidence that words give for each guide of one catalog."""

    def __init__(self, catalog: Catalog) -> None:
        self._naming = catalog.naming
        self._parents = {file.name: set(catalog.parents(file.name)) for file in catalog.heads}
        # By key, or by two keys in a row. Each counts once in a text.
        self._signs = dict(_learned())
        # By the words as they are written. Each counts a few times.
        self._names: _Weights = {}
        for file in catalog.heads:
            for sign in file.signs:
                _add(self._signs, " ".join(keys_of(plain_words(sign))[:2]), file.name, _SIGN)
            for words in map(plain_words, (*file.names, *file.brands)):
                _add(self._names, " ".join(words), file.name, _NAME)
        self._firsts = {phrase.split()[0] for phrase in (*self._signs, *self._names) if " " in phrase}
        self.read = lru_cache(1)(self._read)

    def _read(self, text: str) -> str | None:
        totals: dict[str, int] = {}
        guess = None
        for guide, weight in self._evidence(words_in(text)):
            totals[guide] = total = totals.get(guide, 0) + weight
            if total >= _CLEAR and guide != guess and self._leads(guide, guess, totals):
                guess = guide
        return guess

    def _leads(self, guide: str, guess: str | None, totals: dict[str, int]) -> bool:
        parents = self._parents
        if guess and guide in parents[guess]:
            return False
        bar = totals[guide] / _LEAD
        return not any(
            total > bar and other != guide and other not in parents[guide] and guide not in parents[other]
            for other, total in totals.items()
        )

    def _evidence(self, words: list[str]) -> Iterator[tuple[str, int]]:
        signs, names, firsts = self._signs, self._names, self._firsts
        seen: set[str] = set()
        namings: dict[str, int] = {}
        for at, (key, following) in enumerate(pairwise([*keys_of(words), ""])):
            word = words[at]
            if key in firsts or word in firsts:
                if (pair := f"{key} {following}") in signs and pair not in seen:
                    seen.add(pair)
                    yield from signs[pair]
                if (pair := " ".join(words[at : at + 2])) in names:
                    word = pair
            if word in names:
                namings[word] = namings.get(word, 0) + 1
                if namings[word] <= _MOST_NAMINGS:
                    yield from names[word]
            if key in signs and key not in seen:
                seen.add(key)
                yield from signs[key]
            elif word in _THIS and (guide := self._named(words[at + 1 : at + 2 + LONGEST_PHRASE])):
                yield guide, _NAMED_AS_THIS

    def _named(self, following: list[str]) -> str | None:
        """The guide that the words after "this" name, as in "this little air fryer"."""
        run = next((i for i, word in enumerate(following) if word in STOPWORDS), len(following))
        for end in range(min(run, LONGEST_PHRASE), 0, -1):
            for start in range(end):
                if guide := self._naming.exact(following[start:end]):
                    return None if is_accessory(following[end : end + 1]) else guide
        return None


def _add(weights: _Weights, phrase: str, guide: str, weight: int) -> None:
    others = [pair for pair in weights.get(phrase, ()) if pair[0] != guide]
    weights[phrase] = [*others, (guide, weight)]


_reader = lru_cache(8)(_Reader)


@cache
def _learned() -> _Weights:
    weights: _Weights = {}
    for guide, weight, *words in map(str.split, read_lines(WEIGHTS)):
        pair = (guide, int(weight))
        for word in words:
            weights.setdefault(word, []).append(pair)
    return weights
