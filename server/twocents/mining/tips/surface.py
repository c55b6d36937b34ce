"""What a sentence's letters show that the mean of the encoder's vectors hides."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from twocents.mining.tips import prefilter
from twocents.mining.tips.wording import is_ended, is_run_together
from twocents.text.lexicon import UNKNOWN, entry
from twocents.text.words import lemmas

FILE = "ngrams.npy"
BITS = 16
_LONG, _SHORT, _UNFINISHED = 30, 9, 15
_RARE = 0.01
# About as many characters as the encoder reads.
_READ = 320


def shape(sentence: str) -> list[float]:
    """Signs that a sentence is cut off, run together, misspelt or about nothing that it names."""
    words = [entry(word) for word in lemmas(sentence) if word.isalpha()]
    nouns = sum(word.part == "noun" for word in words)
    return [
        is_ended(sentence),
        not is_ended(sentence) and len(words) > _UNFINISHED,
        sentence[:1].isupper(),
        2 * sum(map(str.isupper, sentence)) > sum(map(str.isalpha, sentence)),
        is_run_together(sentence),
        sentence.count("(") != sentence.count(")"),
        sentence.endswith(":"),
        math.log(min(len(words) + 1, 2 * _LONG) / _UNFINISHED),
        len(words) > _LONG,
        len(words) < _SHORT,
        nouns == 0,
        nouns == 1,
        min(sum(word is UNKNOWN for word in words), 3) / 2,
        math.log1p(min(sum(0 < word.background < _RARE for word in words), _SHORT)),
    ]


def ngrams(sentences: Sequence[str]) -> prefilter.Features:
    """The prefilter's n-grams, hashed into fewer columns."""
    found = prefilter.features([sentence[:_READ] for sentence in sentences])
    return found._replace(columns=found.columns >> np.uint32(prefilter.BITS - BITS))


def surface(sentences: Sequence[str], weights: NDArray[np.float16]) -> NDArray[np.float32]:
    """A row for each normalised sentence: its shape, and its n-grams summed by each weighting."""
    rows, columns, values = ngrams(sentences)
    sums = [np.bincount(rows, each[columns] * values, len(sentences)) for each in weights]
    shapes = np.reshape([shape(sentence[:_READ]) for sentence in sentences], (-1, len(shape(""))))
    return np.column_stack([shapes, *sums]).astype(np.float32)
