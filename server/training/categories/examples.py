"""Draws training examples, evenly over the classes.

Only some guides have real reviews. Left alone, the model would take a real writer's everyday words
for a sign of those guides, so every model-written example is padded with such words. Half also get
a piece of a real review of a similar kind, or else all talk of a clinic would mean `doctor`, which
has reviews, and never `veterinarian`.
"""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sklearn.feature_extraction.text import TfidfVectorizer

from training.categories.material import MIXED, Material, Words, commonness
from twocents.guides.classifier import NONE, rows_of

_NAMES = 0.3
_REAL = 0.45
_NONE = 0.03
_BACKGROUND = 0.5
_NEIGHBORS = 8
_MOST_SENTENCES = 8
# An everyday word has no more than this part of its use in the reviews of any one guide.
_EVERYDAY = 0.25


class Example(NamedTuple):
    """The rows of a text, its length in words, and its class. `mixed` also allows narrower ones."""

    rows: list[int]
    words: int
    label: str
    mixed: bool = False


class Examples:
    """A seeded stream of examples."""

    def __init__(self, materials: Mapping[str, Material], terms: Sequence[str]) -> None:
        self._materials = materials
        self._classes = list(materials)
        self._row = {term: row for row, term in enumerate(terms)}.get
        self._random = random.Random(0)
        self._neighbors = _neighbors(materials)
        self._padding = _everyday_words(materials)

    def draw(self) -> Example:
        """A name, a stretch of a real review, or a made-up review."""
        chance, choice = self._random.random, self._random.choice
        label = NONE if chance() < _NONE else choice(self._classes)
        material, real = self._materials[label], False
        if chance() < _NAMES:
            lists = (material.names, material.names, material.known, material.kinds)
            words = choice(choice([some for some in lists if some] or [material.sentences]))
        elif material.reviews and chance() < _REAL * min(1, len(material.reviews) / 100):
            words, real = self._stretch(choice(material.reviews)), True
        else:
            words = self._made_up(material) + self._background(label)
        rows = list(set(rows_of(words, self._row)))
        return Example(rows, len(words), label, real and label in MIXED)

    def _stretch(self, words: Words) -> Words:
        length = self._random.choice((15, 40, 100, 200))
        start = self._random.randint(0, max(0, len(words) - length))
        return words[start : start + length]

    def _background(self, label: str) -> Words:
        if label == NONE or self._random.random() >= _BACKGROUND:
            return []
        near = self._materials[self._random.choice(self._neighbors[label])]
        words = self._random.choice(near.reviews)
        start = self._random.randint(0, max(0, len(words) - 20))
        return words[start : start + self._random.randint(5, 30)]

    def _made_up(self, material: Material) -> Words:
        chance, choice = self._random.random, self._random.choice
        count = self._random.randint(1, _MOST_SENTENCES)
        if material.drafts and chance() < 0.25:
            parts = [
                choice(material.drafts),
                *self._random.choices(material.sentences, k=count // 4),
            ]
        else:
            parts = self._random.choices(material.sentences, k=self._random.randint(1, count))
        if material.kinds and chance() < 0.35:
            parts.append([choice(("this", "this", "the", "these")), *choice(material.kinds)])
        if material.signs:
            parts += self._random.choices(material.signs, k=int(chance() * count / 2))
        if material.vocabulary:
            weights = commonness(material)
            parts += self._random.choices(material.vocabulary, weights, k=int(chance() * 3 * count))
        if material.known and chance() < 0.15:
            parts.append(choice(material.known))
        if chance() < 0.15 and (other := self._materials[choice(self._classes)]).kinds:
            parts.append([choice(("my", "my", "a", "the")), *choice(other.kinds)])
        parts.append(choice(self._padding)[: int(chance() * 12 * count)])
        return [word for part in parts for word in (*part, "a")]


def _neighbors(materials: Mapping[str, Material]) -> dict[str, list[str]]:
    """For each class, the likest that have real reviews, going by the model-written sentences."""
    texts = [[word for words in each.sentences for word in words] for each in materials.values()]
    matrix = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(texts)
    names, likeness = list(materials), (matrix @ matrix.T).toarray()
    return {
        name: [names[i] for i in (-row).argsort() if materials[names[i]].reviews][:_NEIGHBORS]
        for name, row in zip(names, likeness, strict=True)
    }


def _everyday_words(materials: Mapping[str, Material]) -> list[Words]:
    """Every real review, without the words that tell its kind."""
    total: Counter[str] = Counter()
    most: Counter[str] = Counter()
    for material in materials.values():
        counts = Counter(word for words in material.reviews for word in words)
        size = counts.total() + 5_000
        for word, count in counts.items():
            total[word] += (rate := count * 10**7 // size)
            most[word] = max(most[word], rate)
    everyday = {word for word, rate in total.items() if most[word] <= _EVERYDAY * rate}
    reviews = (words for material in materials.values() for words in material.reviews)
    return [[word for word in words if word in everyday] for words in reviews]
