"""A linear model over word n-grams that guesses which sentences the encoder will like."""

import re
import zlib
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twocents.mining.tips.tip import MODEL_FOLDER

BITS = 18
FILE = "prefilter.npy"
_LONGEST_NGRAM = 3
_START = "\n"
_TOKEN = re.compile(r"[a-z]+|[0-9]+|[\n,:!?(]")
_MIX = np.uint32(0x9E3779B1)


class Features(NamedTuple):
    """A sparse matrix with a row for each sentence and a column for each hashed n-gram."""

    rows: NDArray[np.intp]
    columns: NDArray[np.uint32]
    values: NDArray[np.float64]


def features(sentences: Sequence[str]) -> Features:
    """The n-grams of normalised sentences, scaled so that length alone earns little."""
    tokens = _TOKEN.findall("".join(_START + sentence for sentence in sentences).lower())
    codes = {token: zlib.crc32(token.encode()) for token in set(tokens)}
    words = np.fromiter(map(codes.__getitem__, tokens), np.uint32, len(tokens))
    row_of_word = np.cumsum(words == zlib.crc32(_START.encode())) - 1
    rows, columns = [], []
    ngrams = np.zeros_like(words)
    for skip in range(_LONGEST_NGRAM):
        ngrams = (ngrams[: max(len(words) - skip, 0)] ^ words[skip:]) * _MIX
        inside = row_of_word[: len(ngrams)] == row_of_word[skip:]
        rows.append(row_of_word[skip:][inside])
        columns.append(ngrams[inside] >> (32 - BITS))
    all_rows = np.concatenate(rows)
    scale = np.bincount(row_of_word) ** -0.5
    return Features(all_rows, np.concatenate(columns), scale[all_rows])


def prefilter_score(sentences: Sequence[str]) -> NDArray[np.float64]:
    """A score for each normalised sentence: about 0 for most, and 2 at even odds of advice."""
    rows, columns, values = features(sentences)
    sums = np.bincount(rows, _weights()[columns] * values, minlength=len(sentences))
    return sums.astype(np.float64)


@cache
def _weights() -> NDArray[np.float32]:
    weights: NDArray[np.float32] = np.load(MODEL_FOLDER / FILE).astype(np.float32)
    return weights
