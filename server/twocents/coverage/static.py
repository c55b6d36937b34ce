"""The static model: a vector for each lemma, taught by the encoder, at microseconds a sentence.

A word's score for a topic is the product of their vectors. A sentence scores a soft maximum of its
words' scores, so that one telling word is enough, plus their mean, so that context counts. A last
column, the same for every topic, lets words such as "haven't" and "tested" lower all the scores.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from twocents.coverage.meaning import FOLDER, Meaning
from twocents.text.words import lemmas

Matrix = NDArray[np.float32]

WORDS, VECTORS = "words.txt", "vectors.npy"
# Marks the row of a word as it stands in a topic's wording, for words that training saw there.
IN_TOPIC = "#"
# The int8 steps in 1.0.
STEPS = 12
# The weights of a topic's name, of its kind and question, and of its examples.
PARTS = (1.0, 0.7, 0.5)
# The score of a word that has nothing to do with a topic.
BIAS = -9.0
_SENTENCES_AT_ONCE = 1_000
_CACHE_SIZE = 4096


class StaticModel:
    """Row 0 stands for every word that it does not know."""

    def __init__(self, folder: Path) -> None:
        words = (folder / WORDS).read_text(encoding="utf-8").split("\n")
        self._rows = dict(zip(words, range(len(words)), strict=True))
        self._table = np.load(folder / VECTORS)
        # The products of a category share nearly all their topics.
        self._topic = lru_cache(_CACHE_SIZE)(self._encode_topic)

    def topics(self, meanings: Sequence[Meaning]) -> Matrix:
        """A unit vector for each topic."""
        vectors = np.array(list(map(self._topic, meanings)), np.float32)
        return vectors.reshape(len(meanings), self._table.shape[1] - 1)

    def knows(self, name: str) -> bool:
        """Whether training saw each word of a topic's name in some topic's wording."""
        return all(IN_TOPIC + word in self._rows for word in lemmas(name))

    def sentences(self, sentences: Sequence[Sequence[str]]) -> Matrix:
        """A unit vector for each sentence's lemmas, in which the telling words count most."""
        vectors = np.zeros((len(sentences), self._table.shape[1] - 1), np.float32)
        for vector, words in zip(vectors, sentences, strict=True):
            rows = self._table[word_rows(words, self._rows), :-1].astype(np.float32)
            vector += np.sqrt((rows * rows).sum(axis=1)) @ rows
        return unit(vectors)

    def scores(self, sentences: Sequence[Sequence[str]], topics: Matrix) -> Matrix:
        """A logit for each sentence, given as its lemmas, and each topic."""
        starts = range(0, len(sentences), _SENTENCES_AT_ONCE)
        parts = [self._scores(sentences[at : at + _SENTENCES_AT_ONCE], topics) for at in starts]
        return np.concatenate(parts) if parts else np.empty((0, len(topics)), np.float32)

    def _encode_topic(self, meaning: Meaning) -> Matrix:
        bags = (self._table[rows, :-1] for rows in topic_rows(meaning, self._rows))
        parts = unit(np.array([bag.sum(axis=0, dtype=np.float32) for bag in bags]))
        return unit(np.array(PARTS, np.float32) @ parts)

    def _scores(self, sentences: Sequence[Sequence[str]], topics: Matrix) -> Matrix:
        sentences = [words or [""] for words in sentences]
        lengths = np.fromiter(map(len, sentences), np.intp)
        starts = lengths.cumsum() - lengths
        # Each distinct word is scored once.
        places: defaultdict[str, int] = defaultdict(count().__next__)
        text = np.fromiter(map(places.__getitem__, chain.from_iterable(sentences)), np.intp)
        vectors = self._table[word_rows(places, self._rows)].astype(np.float32) / STEPS
        words = vectors[:, :-1] @ topics.T
        terms = np.hstack([np.exp(words), words + vectors[:, -1:]])
        peaks, sums = np.hsplit(np.add.reduceat(terms.take(text, axis=0), starts), 2)
        scores: Matrix = np.log(peaks) + sums / lengths[:, None].astype(np.float32)
        return scores + BIAS


def word_rows(words: Iterable[str], rows: Mapping[str, int]) -> list[int]:
    """The rows of a sentence's lemmas. There is at least one."""
    return [rows.get(word, 0) for word in words] or [0]


def topic_rows(meaning: Meaning, rows: Mapping[str, int]) -> tuple[list[int], ...]:
    """The rows of each of a topic's `PARTS`."""
    name, wording = (
        [row for word in lemmas(text) if (row := rows.get(IN_TOPIC + word) or rows.get(word))]
        for text in (meaning.name, f"{meaning.kind} {meaning.question}")
    )
    return name, wording, [rows[w] for w in lemmas(" ".join(meaning.examples)) if w in rows]


def unit(vectors: Matrix) -> Matrix:
    """Vectors scaled to length 1 along the last axis. Zero stays zero."""
    scaled: Matrix = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return scaled


@cache
def static_model(folder: Path = FOLDER) -> StaticModel:
    """The model in a folder, loaded once."""
    return StaticModel(folder)
