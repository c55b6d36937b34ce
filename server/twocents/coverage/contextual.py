"""The encoder that reads a whole sentence, and scores it against any topic's words.

Each token's vector is compared with the topic's, and the sentence scores a soft maximum of those
cosines. A mean over the tokens would drown each of a long sentence's several topics.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from twocents.coverage.meaning import FOLDER, Meaning
from twocents.coverage.static import Matrix, unit
from twocents.encoder.model import Encoder, Rows
from twocents.text.markdown import LABEL_END

# How closely the soft maximum follows the best token.
SHARPNESS = 10.0
# The weight of a topic's examples, beside 1 for its name and question.
_EXAMPLES, _OWN_EXAMPLES = 0.5, 2.0
# Sentences lie less close to a mean of examples than to a wording that training saw. This makes up
# for it, so that one threshold serves both.
_OWN_GAIN = 1.2
_CACHE_SIZE = 4096


class ContextualModel:
    """Safe to use from several threads."""

    def __init__(self, folder: Path) -> None:
        self._encoder = Encoder(folder)
        self._topic = lru_cache(_CACHE_SIZE)(self._encode_topic)

    def encode(self, texts: Sequence[str]) -> Matrix:
        """A unit vector for each text."""
        return unit(self._encoder.encode(texts))

    def topics(self, meanings: Sequence[Meaning]) -> Matrix:
        """A vector for each topic."""
        return np.stack([self._topic(meaning) for meaning in meanings])

    def scores(self, sentences: Sequence[str], topics: Matrix) -> Matrix:
        """A cosine for each sentence and each topic."""

        def pool(states: NDArray[np.float32]) -> Rows:
            cosines = (unit(states) @ topics.T).astype(np.float64)
            weights = np.exp(SHARPNESS * cosines)
            pooled: Rows = (weights * cosines).sum(axis=1) / weights.sum(axis=1)
            return pooled

        return self._encoder.pooled([_as_written(sentence) for sentence in sentences], pool)

    def _encode_topic(self, meaning: Meaning) -> Matrix:
        vectors = self.encode([meaning.text(), *meaning.examples])
        weight, gain = (_OWN_EXAMPLES, _OWN_GAIN) if meaning.by_example else (_EXAMPLES, 1.0)
        return gain * unit(vectors[0] + weight * unit(vectors[1:].sum(axis=0)))


def _as_written(sentence: str) -> str:
    """A heading or a label reads as a question, which is what it puts to the text beneath."""
    return " ".join(sentence.replace(LABEL_END, "? ").split())


@cache
def contextual_model() -> ContextualModel:
    """The shipped model. Loading it takes a fifth of a second."""
    return ContextualModel(FOLDER)
