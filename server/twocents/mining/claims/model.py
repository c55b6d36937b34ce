"""Which claims a sentence makes: a second output layer on the tip encoder's token vectors.

Each token is scored for each dispute, and the tokens that score highest also say which side is
taken. So "clean but tiny rooms" can be for one claim and against another.
"""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from twocents.mining.tips.classifier import encoder
from twocents.mining.tips.filter import normalise
from twocents.mining.tips.tip import MODEL_FOLDER
from twocents.progress import Progress

FILE = "claims.npy"
GOOD, BAD = 0, 1


def claim_chances(
    sentences: Sequence[str], progress: Progress | None = None, folder: Path = MODEL_FOLDER
) -> NDArray[np.float32]:
    """By sentence, side and dispute, the chance that the sentence makes that claim."""
    texts = list(map(normalise, sentences))
    return encoder(folder).pooled(texts, partial(_chances, _layer(folder)), progress)


def _chances(layer: NDArray[np.float64], states: NDArray[np.float32]) -> NDArray[np.float64]:
    scores, sides = np.split(states @ layer[:-1] + layer[-1], 2, axis=2)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    made, good = (1 / (1 + np.exp(-(weights * each).sum(axis=1))) for each in (scores, sides))
    return np.stack([made * good, made * (1 - good)], axis=1)


@cache
def _layer(folder: Path) -> NDArray[np.float64]:
    layer: NDArray[np.float64] = np.load(folder / FILE).astype(np.float64)
    return layer
