"""Word vectors from how reviews use words, to check those distilled from an encoder.

The encoder's vectors confuse words that are spelled alike ("battery", "batter"). These confuse
words that fill the same slot ("shower", "toilet"). Where both agree, the words are close.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from twocents.text.language import STOPWORDS
from twocents.text.lexicon import rows
from twocents.text.vectors import vector

_WINDOW = 4
_DIMENSIONS = 200
_SMOOTHING = 0.75


class Spaces(NamedTuple):
    """Both kinds of vector, of unit length, with a row for each word of the lexicon."""

    words: list[str]
    rows: dict[str, int]
    counts: NDArray[np.int64]
    meaning: NDArray[np.float32]
    usage: NDArray[np.float32]


def spaces_of(sentences: Iterable[list[str]]) -> Spaces:
    """The shipped vectors, beside those of usage in these sentences of lemmas."""
    usage, counts = _usage(sentences)
    meaning = normalize(np.array([vector([word]) for word in rows()]))
    return Spaces(list(rows()), rows(), counts, meaning, usage)


def _usage(sentences: Iterable[list[str]]) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
    """A unit row for each word of the lexicon (positive PMI, reduced), and each word's count."""
    known = {word: row for word, row in rows().items() if word.isalpha() and word not in STOPWORDS}
    size = len(rows())
    flat: list[int] = []
    for words in sentences:
        flat += [known[word] for word in words if word in known] + [-1] * _WINDOW
    ids = np.array(flat, np.int32)
    together = sparse.csr_array((size, size), dtype=np.float32)
    for distance in range(1, _WINDOW + 1):
        first, second = ids[:-distance], ids[distance:]
        both = (first >= 0) & (second >= 0)
        ones = np.ones(both.sum(), np.float32)
        together += sparse.csr_array((ones, (first[both], second[both])), shape=(size, size))
    pairs = (together + together.T).tocoo()
    totals = pairs.sum(axis=1)
    context = totals**_SMOOTHING / (totals**_SMOOTHING).sum()
    pairs.data = np.maximum(np.log(pairs.data / totals[pairs.row] / context[pairs.col]), 0)
    pairs.eliminate_zeros()
    left, strengths, _ = randomized_svd(pairs.tocsr(), _DIMENSIONS, n_iter=3, random_state=0)
    vectors: NDArray[np.float32] = normalize(left * np.sqrt(strengths)).astype(np.float32)
    return vectors, np.bincount(ids[ids >= 0], minlength=size)
