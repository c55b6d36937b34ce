"""Guesses which guide fits, from a name, a description, past reviews and a draft together.

Each source gives a probability to every guide and to "none of these", and they are multiplied. A
source that says "none", as "B00X4WHP5E" or "I love it!" does, leaves the choice to the others.

A draft is read in steps, up to each stop or comma and every few words between. Once a guess is
sure it is kept, until another is sure or it has become unlikely. So it holds still while a draft
grows, and since it depends only on the text, an editor and a later check agree.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import prod
from typing import Literal, NamedTuple

from twocents.guides.catalog import ANYTHING, Catalog
from twocents.guides.classifier import NONE, Classifier, classifier, softmax, words_in
from twocents.guides.name_evidence import AT_THE_END, listed_clues, model_clues
from twocents.guides.own import OwnGuides

# Only this many characters of a text are read, so a long one costs no more than a short one.
READ = 1000
# A product is judged by this many of its reviews.
REVIEWS = 30
CANDIDATES = 3

_SURE, _KEPT = 0.7, 0.4
# What it takes for a broad guide to stand in, where past reviews will supply the topics.
_BROADLY_SURE = 0.9
# A parent stands for guides that cannot be told apart if this much of their sum is its own.
_OWN_PART = 0.25
# A guide that is less likely than this is not worth offering.
_PLAUSIBLE = 0.02
# How often a source misleads altogether.
_MISLEADING = 0.05
# Any name at all may be the title of one of these, as "Hard Candy" is, with this probability.
_TITLED, _TITLE = ("work", "book", "movie", "video-game", "board-game"), 0.004
# Log odds for the likeliest guide if the name also ends in its word, as "Acme camera" does.
_AGREED = 1.0
# Reviews of one product repeat each other, so thirty say only so much more than one.
_AGREEMENT = 0.45
_STEP = 4
_CLAUSE = re.compile(r"[.,;:!?)…]")
_CACHE_SIZE = 256

Source = Literal["library", "name", "text"]
# A probability for each class.
Odds = tuple[float, ...]


class Guess(NamedTuple):
    """A guide and what decided it or, where that is not sure, the likeliest guides."""

    guide: str | None = None
    source: Source | None = None
    candidates: tuple[str, ...] = ()


class Recognizer:
    """Guesses among the guides of one catalog."""

    def __init__(self, catalog: Catalog, model: Classifier) -> None:
        self._catalog, self._model = catalog, model
        self._own = OwnGuides(catalog, model.classes)
        self._places = {name: place for place, name in enumerate(self._own.classes)}
        self._none = self._places[NONE]
        self._family = lru_cache(None)(self._places_within)
        self._of_name = lru_cache(_CACHE_SIZE)(self._name_odds)
        self._of_words = lru_cache(_CACHE_SIZE)(self._word_odds)
        self._guessed = lru_cache(_CACHE_SIZE)(self._guess)

    def guess(
        self, name: str = "", text: str = "", description: str = "", reviews: Odds = ()
    ) -> Guess:
        """The guide for a draft's text. `reviews` is what `of_reviews` gave."""
        if own := self._own.named(name):
            return Guess(own, "name")
        return self._guessed(name[:READ], text.lstrip()[:READ], description[:READ], reviews)

    def of_reviews(self, texts: Iterable[str]) -> Odds:
        """What a product's reviews say together."""
        scores = [self._scores(words_in(text[:READ])) for text in texts]
        weight = len(scores) ** (_AGREEMENT - 1) if scores else 0
        columns = zip(*scores, strict=True)
        return tuple(softmax([weight * sum(column) for column in columns])) if scores else ()

    def ranked(self, name: str = "", text: str = "") -> list[tuple[str, float]]:
        """Every guide with its probability, likeliest first."""
        sources = [self._of_name(name[:READ]), self._of_words(tuple(words_in(text[:READ])))]
        return self._ranked(self._joined(sources))

    def _guess(self, name: str, text: str, description: str, reviews: Odds) -> Guess:
        named = self._of_name(name)
        fixed = [reviews, named, self._of_words(tuple(words_in(description)))]

        def decided(guide: str, source: Source) -> Guess:
            return Guess(guide, "name" if guide == self._sure(self._joined([named])) else source)

        # Past reviews say more than a draft will, and every draft of a product should agree.
        if reviews and (guide := self._sure(self._joined(fixed))):
            return decided(guide, "library")
        words, steps = _steps(text)
        latest: list[float] = []
        held: set[str] | None = None
        for step in reversed(steps):
            odds = self._joined([*fixed, self._of_words(words[:step])])
            latest = latest or odds
            guide = self._sure(odds)
            if guide and (held is None or guide in held):
                return decided(guide, "text")
            likely = {name for name in self._leaders(odds) if self._mass(name, odds) >= _KEPT}
            held = likely if held is None else held & likely
            if not held:
                break
        if reviews and (guide := self._sure(latest, broadly=True)):
            return Guess(guide, "library")
        plausible = (name for name, odds in self._ranked(latest) if odds >= _PLAUSIBLE)
        return Guess(candidates=tuple(plausible)[:CANDIDATES])

    def _name_odds(self, name: str) -> Odds:
        if not name:
            return ()
        weights = self._model.name_weights
        scores = [0.0] * len(self._model.classes)
        for clue, row in model_clues(name, self._model).items():
            scores = [score + weights[clue] * x for score, x in zip(scores, row, strict=True)]
        scores = self._own.added(scores, words_in(name))
        listed = [(clue, self._places[guide]) for clue, guide in listed_clues(name, self._catalog)]
        for clue, place in listed:
            scores[place] += weights[clue]
        if (AT_THE_END, best := scores.index(max(scores))) in listed:
            scores[best] += _AGREED
        odds = softmax(scores)
        mentioned, accessory = self._catalog.naming.named_in(name)
        if mentioned and accessory:
            odds[self._none] += odds[self._places[mentioned]]
            odds[self._places[mentioned]] = 0
        for place in (place for guide in _TITLED for place in self._family(guide)):
            odds[place] += _TITLE
        return tuple(odds)

    def _word_odds(self, words: tuple[str, ...]) -> Odds:
        return tuple(softmax(self._scores(words))) if words else ()

    def _scores(self, words: Sequence[str]) -> list[float]:
        return self._own.added(self._model.scores(words), words)

    def _joined(self, sources: Iterable[Odds]) -> list[float]:
        """Each guide's probability. They fall short of one by the chance of "none"."""
        given = [odds for odds in sources if odds]
        if len(given) < 2:
            joined = list(given[0]) if given else [0.0] * len(self._places)
            joined[self._none] = 0
            return joined
        joined = [1.0] * len(self._places)
        joined[self._none] = 0
        for odds in given:
            spread = (odds[self._none] + _MISLEADING) / len(odds)
            joined = [x * (each + spread) for x, each in zip(joined, odds, strict=True)]
        scale = (1 - prod(odds[self._none] for odds in given)) / sum(joined)
        return [x * scale for x in joined]

    def _sure(self, odds: list[float], *, broadly: bool = False) -> str | None:
        """The likeliest guide if it is likely enough, or else the nearest that it extends."""
        best = self._own.classes[odds.index(max(odds))]
        for name in () if best == NONE else (best, *self._catalog.parents(best)):
            mass, own = self._mass(name, odds), odds[self._places.get(name, self._none)]
            if mass >= _BROADLY_SURE if broadly else mass >= _SURE and own >= _OWN_PART * mass:
                return name
        return None

    def _leaders(self, odds: list[float]) -> list[str]:
        return [name for name, x in zip(self._own.classes, odds, strict=True) if x >= _KEPT / 2]

    def _ranked(self, odds: list[float]) -> list[tuple[str, float]]:
        pairs = (pair for pair in zip(self._own.classes, odds, strict=True) if pair[0] != NONE)
        return sorted(pairs, key=lambda pair: -pair[1])

    def _mass(self, guide: str, odds: list[float]) -> float:
        return sum(map(odds.__getitem__, self._family(guide)))

    def _places_within(self, guide: str) -> list[int]:
        return [self._places[name] for name in self._catalog.family(guide) if name != ANYTHING]


@lru_cache(8)
def recognizer(catalog: Catalog) -> Recognizer:
    """The shipped model's recognizer for a catalog."""
    return Recognizer(catalog, classifier())


def infer_from_reviews(name: str, texts: Iterable[str], catalog: Catalog) -> str | None:
    """The guide for a product, by its name and its reviews together, or None if it is not sure."""
    known = recognizer(catalog)
    return known.guess(name, reviews=known.of_reviews(texts)).guide


def _steps(text: str) -> tuple[tuple[str, ...], list[int]]:
    """A text's words, and how many are read at each step. The last may still be being typed."""
    words: list[str] = []
    steps = [0]
    *closed, unfinished = map(words_in, _CLAUSE.split(text))
    for clause in filter(None, closed):
        steps += [*range(len(words) + _STEP, len(words) + len(clause), _STEP)]
        words += clause
        steps.append(len(words))
    steps += range(len(words) + _STEP, len(words) + len(unfinished), _STEP)
    return (*words, *unfinished), steps
