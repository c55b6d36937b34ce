"""Static word vectors, distilled from all-MiniLM-L6-v2.

They hold whole numbers whose sums are exact in floating point, so every CPU gives the same result.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from twocents.paths import MODELS
from twocents.text.lexicon import rows

Vector = NDArray[np.float32]

# The length of every vector.
SCALE = 250


def vector(lemmas: Iterable[str]) -> Vector:
    """The mean direction of some lemmas, or zeros if none is known."""
    known = rows()
    total = _table()[[known[lemma] for lemma in lemmas if lemma in known]].sum(
        axis=0, dtype=np.int64
    )
    length = float(total @ total) ** 0.5 or 1.0
    result: Vector = np.rint(total * (SCALE / length)).astype(np.float32)
    return result


def similarity(first: Vector, second: Vector) -> Vector:
    """The cosines of two vectors, or of each row of one matrix with each row of another."""
    result: Vector = (first @ second.T) / np.float32(SCALE * SCALE)
    return result


@cache
def _table() -> NDArray[np.int8]:
    table: NDArray[np.int8] = np.load(MODELS / "words" / "vectors.npy", allow_pickle=False)
    return table
