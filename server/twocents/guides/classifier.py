"""The learned model of which words point to which guide.

Each word, and each telling pair of words, has a score for every shipped guide and for "none of
these". A text's scores are added up and divided by about the root of the number of words, so a
longer text is surer, but not in proportion.

It runs on every keystroke and in `check`, where numpy would take longer to import than all the
rest. So a term's scores are packed into one Python integer, 32 bits to a guide: (1, 2) and (3, 4)
add up as (1 + 2<<32) + (3 + 4<<32) = 4 + 6<<32, which holds both sums. Whole numbers also give the
same result on every CPU.
"""

import json
import re
import sys
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from math import exp
from mmap import ACCESS_READ, mmap
from pathlib import Path

from twocents.paths import MODELS
from twocents.text.words import fold, lemma

FOLDER = MODELS / "categories"
NONE = "none"
# A row of scores.bin is a byte to multiply by, and then half a byte for each class, which picks one
# of these. They lie closest round 25, the middle of a row, as most scores do.
LEVELS = bytes(25 + step * abs(step) for step in range(-5, 11))
# What a term counts for when a text has it once, twice, or more often.
USES = (3, 4, 5)
# No more words than this are read, which also keeps a score within its 32 bits.
MOST_WORDS = 200

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_LEVEL_OF_DIGIT = bytes.maketrans(b"0123456789abcdef", LEVELS)
_CACHE_SIZE, _ROWS_KEPT = 50_000, 5_000


class Classifier:
    """The weights in one folder."""

    def __init__(self, folder: Path) -> None:
        settings = json.loads((folder / "settings.json").read_bytes())
        self.classes: list[str] = settings["classes"]
        # How much each kind of evidence in a name counts.
        self.name_weights: dict[str, float] = settings["name_weights"]
        self._scale: float = settings["scale"]
        self._biases: list[float] = settings["biases"]
        self._terms = (folder / "terms.txt").read_text(encoding="utf-8").splitlines()
        with (folder / "scores.bin").open("rb") as file:
            self._table = mmap(file.fileno(), 0, access=ACCESS_READ)
        self._row = lru_cache(_CACHE_SIZE)(self._find)
        self._packed = lru_cache(_ROWS_KEPT)(self._pack)

    def scores(self, words: Sequence[str]) -> list[float]:
        """The log odds of each of `classes`, up to a constant."""
        words = words[:MOST_WORDS]
        rows = weighted(rows_of(words, self._row))
        total = sum(weight * self._packed(row) for row, weight in rows.items())
        lanes = array("I", total.to_bytes(4 * len(self.classes), sys.byteorder))
        scale, top = self._scale * damping(len(words)), max(lanes)
        return [(lane - top) * scale + bias for lane, bias in zip(lanes, self._biases, strict=True)]

    def _find(self, term: str) -> int | None:
        row = bisect_left(self._terms, term)
        return row if self._terms[row : row + 1] == [term] else None

    def _pack(self, row: int) -> int:
        width = len(self._table) // len(self._terms)
        stored = self._table[row * width : (row + 1) * width]
        levels = stored[1:].hex().encode().translate(_LEVEL_OF_DIGIT)[: len(self.classes)]
        return stored[0] * int.from_bytes(array("I", list(levels)).tobytes(), sys.byteorder)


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


def weighted(rows: Iterable[int]) -> dict[int, int]:
    """What each of a text's rows counts for."""
    return {row: USES[min(count, len(USES)) - 1] for row, count in Counter(rows).items()}


def damping(words: int) -> float:
    """What the sum of a text's scores is multiplied by."""
    return float((words + 3) ** -0.5)


def softmax(scores: Sequence[float]) -> list[float]:
    """Log odds as probabilities."""
    top = max(scores)
    powers = [exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]
