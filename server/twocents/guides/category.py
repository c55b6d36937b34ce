"""Infers what kind of product a name and a text are about.

The text is read from its start, and a guess gives way only to a much better one. So the guess holds
still while a draft grows, and an editor and a later check agree on it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from twocents.guides.catalog import Catalog
from twocents.guides.names import LONGEST_PHRASE, is_accessory, plain_words
from twocents.paths import MODELS, read_lines
from twocents.text.language import STOPWORDS
from twocents.text.words import lemmas_of

WEIGHTS = MODELS / "guides" / "categories.txt"
# Only this many characters are read, so a long draft costs no more than a short one.
READ = 1000

# Evidence is in tenths of log odds, like the learned weights.
_CLEAR = 55
_MARGIN, _LEAD = 30, 1.25
_SIGN = 20
_NAME, _MOST_NAMINGS = 20, 3
_THIS_NAME, _THIS_KIND = 120, 90
_PRODUCT_NAME = 150
# At least one review in this many must have a guess.
_MOST_ABSTAINING = 6

_THIS = frozenset({"this", "these"})
# After these words a name is most often of something else: "it fits my laptop".
_ELSEWHERE = frozenset("my your our his her their for with in on to".split())  # noqa: SIM905
_LETTERS = bytes(byte if chr(byte).isalpha() else 32 for byte in range(256)).lower()

_Weights = dict[str, list[tuple[str, int]]]


def infer_category(name: str, text: str, catalog: Catalog) -> str | None:
    """The name of the guide that fits, or None until the evidence is clear."""
    named = catalog.match_name(name)
    opening = text.lstrip()[:READ]
    if named and not opening:
        return named
    return _reader(catalog).read(named, opening if named else f"{name[:READ]} {opening}")


def infer_from_reviews(name: str, texts: Iterable[str], catalog: Catalog) -> str | None:
    """The guide for a product, by the votes of its reviews: the narrowest that most agree on."""
    guesses = [infer_category(name, f"{text}\n", catalog) for text in texts]
    votes = Counter(guess for guess in guesses if guess)
    if not votes:
        return catalog.match_name(name)
    kinds = Counter(up for guess in votes.elements() for up in (guess, *catalog.parents(guess)))
    agreed = [guide for guide in votes if 2 * kinds[guide] > votes.total()]
    if votes.total() * _MOST_ABSTAINING < len(guesses):
        return None
    return min(agreed, key=lambda guide: (kinds[guide], -votes[guide]), default=None)


def words_in(text: str) -> list[str]:
    """The text's words in lower case. The last is left out while it may still be being typed."""
    letters = text.encode("ascii", "ignore").translate(_LETTERS, b"'")
    return letters.decode().rpartition(" ")[0].split()


class _Reader:
    """The evidence that words give for each guide of one catalog."""

    def __init__(self, catalog: Catalog) -> None:
        self._naming = catalog.naming
        self._parents = {file.name: tuple(catalog.parents(file.name)) for file in catalog.heads}
        # By one lemma, or two in a row. Each counts once in a text.
        self._signs = dict(_learned())
        # By the words as they are written. Each counts a few times.
        self._names: _Weights = {}
        self._kinds: _Weights = {}
        for file in catalog.heads:
            for sign in (*file.signs, *file.brands):
                _add(self._signs, " ".join(lemmas_of(plain_words(sign))[:2]), file.name, _SIGN)
            for name in file.names:
                _add(self._names, " ".join(plain_words(name)), file.name, _NAME)
            for kind in file.kind:
                _add(self._kinds, kind, file.name, _THIS_KIND)
        self._firsts = {p.partition(" ")[0] for p in (*self._signs, *self._names) if " " in p}
        self._telling = {*self._signs, *self._names, *self._firsts, *_THIS}
        self.read = lru_cache(1)(self._read)

    def _read(self, named: str | None, text: str) -> str | None:
        totals = defaultdict(int, {named: _PRODUCT_NAME} if named else {})
        guess = named
        # Only "this book" can overturn a product's name, as it must for a book called Hard Candy.
        called = set()
        for guide, weight in self._evidence(words_in(text)):
            totals[guide] += weight
            if weight == _THIS_NAME:
                called.add(guide)
            if guide != guess and totals[guide] >= _CLEAR and (not named or guide in called):
                guess = guide if self._leads(guide, guess, totals) else guess
        return guess

    def _leads(self, guide: str, guess: str | None, totals: dict[str, int]) -> bool:
        """Whether a guide, with the evidence for what it extends, is well ahead of every rival."""
        family = {guide, *self._parents[guide]}
        if guess and guide in self._parents[guess]:
            return False
        for rival, total in totals.items():
            if rival not in family and guide not in (above := self._parents[rival]):
                mine = sum([totals.get(name, 0) for name in family if name not in above])
                theirs = total + sum([totals.get(name, 0) for name in above if name not in family])
                if mine < theirs * _LEAD + _MARGIN:
                    return False
        return True

    def _evidence(self, words: list[str]) -> Iterator[tuple[str, int]]:
        signs, names, telling = self._signs, self._names, self._telling
        lemmas = [*lemmas_of(words), ""]
        seen: dict[str, int] = {}
        for at, word in enumerate(words):
            if (lemma := lemmas[at]) not in telling and word not in telling:
                continue
            if word in _THIS:
                yield from self._called(words[at + 1 : at + 2 + LONGEST_PHRASE])
            if lemma in self._firsts or word in self._firsts:
                lemma = pair if (pair := f"{lemma} {lemmas[at + 1]}") in signs else lemma
                word = pair if (pair := " ".join(words[at : at + 2])) in names else word
            seen[lemma] = times = seen.get(lemma, 0) + 1
            if times == 1 and lemma in signs and (" " in lemma or " " not in word):
                yield from signs[lemma]
            if word in names and times <= _MOST_NAMINGS and words[at - 1] not in _ELSEWHERE:
                yield from names[word]

    def _called(self, following: list[str]) -> list[tuple[str, int]]:
        """The evidence of the words after "this", as in "this little air fryer"."""
        run = next((i for i, word in enumerate(following) if word in STOPWORDS), len(following))
        for end in range(min(run, LONGEST_PHRASE), 0, -1):
            for start in range(end):
                if guide := self._naming.exact(following[start:end]):
                    if is_accessory(following[end : end + 1]):
                        return []
                    # "This monitor" may also be a baby monitor.
                    others = self._kinds.get(" ".join(following[start:end]), ())
                    rivals = [pair for pair in others if not self._related(guide, pair[0])]
                    return [*rivals, (guide, _THIS_NAME)]
        return []

    def _related(self, first: str, second: str) -> bool:
        return first in (second, *self._parents[second]) or second in self._parents[first]


def _add(weights: _Weights, phrase: str, guide: str, weight: int) -> None:
    held = weights.get(phrase, [])
    if all(other != guide for other, _ in held):
        weights[phrase] = [*held, (guide, weight)]


_reader = lru_cache(8)(_Reader)


@cache
def _learned() -> _Weights:
    weights: _Weights = {}
    for guide, weight, *words in map(str.split, read_lines(WEIGHTS)):
        pair = (guide, int(weight))
        for word in words:
            weights.setdefault(word, []).append(pair)
    return weights
