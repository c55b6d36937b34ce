"""The learned model of which words point to which guide.

Each word, and each telling pair of words, has a short vector. A text's vectors are added up, and a
linear layer turns the sum into a score for every shipped guide and for "none of these". To that
each term adds its votes for a few guides. The whole is divided by about the root of the number of
words, so a longer text is surer, but not in proportion.

It runs on every keystroke and in `check`, where numpy would take longer to import than all the
rest. So each column of the layer is packed into one Python integer, 32 bits to a guide: with
columns (1, 2) and (3, 4), the sum (10, 1) gives 10 * (1 + 2<<32) + (3 + 4<<32) = 13 + 24<<32,
which holds both scores. Whole numbers also give the same result on every CPU.
"""

import json
import re
import sys
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from math import exp
from operator import mul
from pathlib import Path

from twocents.paths import MODELS
from twocents.text.words import fold, lemma

FOLDER = MODELS / "categories"
NONE = "none"
DIMENSIONS = 72
# Each term also votes for this many classes, with a byte for the class and one for the weight.
VOTES = 6
# No more words than this are read, which also keeps a score within its 32 bits.
MOST_WORDS = 200

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_CACHE_SIZE = 50_000


class Classifier:
    """The weights in one folder."""

    def __init__(self, folder: Path) -> None:
        settings = json.loads((folder / "settings.json").read_bytes())
        self.classes: list[str] = settings["classes"]
        # How much each kind of evidence in a name counts.
        self.name_weights: dict[str, float] = settings["name_weights"]
        self._scale: float = settings["scale"]
        self._vote: float = settings["vote"]
        self._biases: list[float] = settings["biases"]
        self._terms = (folder / "terms.txt").read_text(encoding="utf-8").splitlines()
        self._vectors = memoryview((folder / "vectors.bin").read_bytes()).cast("b")
        self._votes = (folder / "votes.bin").read_bytes()
        layer, count = (folder / "layer.bin").read_bytes(), len(self.classes)
        ones = _packed([1] * count)
        self._columns = [
            _packed(list(layer[at : at + count])) - 128 * ones for at in range(0, len(layer), count)
        ]
        self._offset = ones << 31
        self._row = lru_cache(_CACHE_SIZE)(self._find)

    def scores(self, words: Sequence[str]) -> list[float]:
        """The log odds of each of `classes`, up to a constant."""
        words = words[:MOST_WORDS]
        rows = sorted(set(rows_of(words, self._row)))
        starts = [row * DIMENSIONS for row in rows]
        total = map(sum, zip(*[self._vectors[at : at + DIMENSIONS] for at in starts], strict=True))
        packed = sum(map(mul, total, self._columns), self._offset)
        lanes = array("I", packed.to_bytes(4 * len(self.classes), sys.byteorder))
        votes = [0] * len(self.classes)
        cast = b"".join([self._votes[2 * VOTES * row : 2 * VOTES * (row + 1)] for row in rows])
        for place, weight in zip(cast[::2], cast[1::2], strict=True):
            votes[place] += weight
        scale, vote = (step * damping(len(words)) for step in (self._scale, self._vote))
        each = zip(lanes, votes, self._biases, strict=True)
        return [(lane - 2**31) * scale + count * vote + bias for lane, count, bias in each]

    def _find(self, term: str) -> int | None:
        row = bisect_left(self._terms, term)
        return row if self._terms[row : row + 1] == [term] else None


@cache
def classifier() -> Classifier:
    """The shipped model."""
    return Classifier(FOLDER)


def words_in(text: str) -> list[str]:
    """The words of a text, in lower case and without accents or apostrophes."""
    words = _WORD.findall(text.lower())
    if text.isascii():
        return [word.replace("'", "") for word in words]
    return list(filter(None, map(fold, words)))


def rows_of(words: Sequence[str], row: Callable[[str], int | None]) -> Iterator[int]:
    """The row of each word, or else of its lemma, and of each pair of words that has one."""
    before = ""
    for word in words:
        if (found := row(word)) is not None or (found := row(lemma(word))) is not None:
            yield found
        if (found := row(f"{before} {word}")) is not None:
            yield found
        before = word


def damping(words: int) -> float:
    """What the sum of a text's vectors is multiplied by."""
    return float((words + 3) ** -0.5)


def softmax(scores: Sequence[float]) -> list[float]:
    """Log odds as probabilities."""
    top = max(scores)
    powers = [exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]


def _packed(values: list[int]) -> int:
    return int.from_bytes(array("I", values).tobytes(), sys.byteorder)
