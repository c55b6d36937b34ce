"""The encoder that reads a whole sentence, and scores it against any topic's words.

Each token's vector is compared with the topic's, and the sentence scores a soft maximum of those
cosines. A mean over the tokens would drown each of a long sentence's several topics.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from twocents.coverage.meaning import FOLDER, Meaning
from twocents.coverage.static import Matrix, unit
from twocents.encoder.model import Encoder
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
        # It is replaced and never changed, so that no thread needs a lock.
        self._topics: dict[Meaning, Matrix] = {}

    def encode(self, texts: Sequence[str]) -> Matrix:
        """A unit vector for each text."""
        return unit(self._encoder.encode(texts))

    def topics(self, meanings: Sequence[Meaning]) -> Matrix:
        """A vector for each topic."""
        known = self._topics
        if new := [meaning for meaning in meanings if meaning not in known]:
            if len(known) > _CACHE_SIZE:
                known = {meaning: known[meaning] for meaning in meanings if meaning in known}
            known = self._topics = known | self._encode_topics(new)
        return np.stack([known[meaning] for meaning in meanings])

    def scores(self, sentences: Sequence[str], topics: Matrix) -> Matrix:
        """A cosine for each sentence and each topic."""
        rows = self.scores_of_each([(sentence, topics) for sentence in sentences])
        return np.array(rows, np.float32).reshape(len(sentences), len(topics))

    def scores_of_each(self, asked: Sequence[tuple[str, Matrix]]) -> list[Matrix]:
        """The same where each sentence has topics of its own."""
        places: dict[str, list[int]] = {}
        for place, (sentence, _) in enumerate(asked):
            places.setdefault(_as_written(sentence), []).append(place)
        texts = list(places)
        scores = {}
        for rows, states in self._encoder.batches(texts):
            for row, tokens in zip(rows, unit(states), strict=True):
                for place in places[texts[row]]:
                    cosines = tokens @ asked[place][1].T
                    weights = np.exp(SHARPNESS * cosines)
                    scores[place] = (weights * cosines).sum(axis=0) / weights.sum(axis=0)
        return [scores[place] for place in range(len(asked))]

    def _encode_topics(self, meanings: Sequence[Meaning]) -> dict[Meaning, Matrix]:
        texts = [(meaning.text(), *meaning.examples) for meaning in meanings]
        vectors = self.encode([text for each in texts for text in each])
        parts = np.split(vectors, np.cumsum([len(each) for each in texts])[:-1])
        return dict(zip(meanings, map(_topic, meanings, parts), strict=True))


def _topic(meaning: Meaning, vectors: Matrix) -> Matrix:
    """A topic's vector, from those of its wording and then of its examples."""
    weight, gain = (_OWN_EXAMPLES, _OWN_GAIN) if meaning.by_example else (_EXAMPLES, 1.0)
    return gain * unit(vectors[0] + weight * unit(vectors[1:].sum(axis=0)))


def _as_written(sentence: str) -> str:
    """A heading or a label reads as a question, which is what it puts to the text beneath."""
    return " ".join(sentence.replace(LABEL_END, "? ").split())


@cache
def contextual_model() -> ContextualModel:
    """The shipped model. Loading it takes a fifth of a second."""
    return ContextualModel(FOLDER)
