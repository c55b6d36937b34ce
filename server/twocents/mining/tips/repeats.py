"""Which sentences say the same thing."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from twocents.mining.tips.filter import normalise
from twocents.paths import read_lines
from twocents.text import lexicon, vectors
from twocents.text.language import STOPWORDS
from twocents.text.words import lemmas

_FOLDER = Path(__file__).parent
_IGNORED = STOPWORDS | frozenset(lemmas(" ".join(read_lines(_FOLDER / "framing.txt"))))
_OPPOSITES = [
    [frozenset(lemmas(side)) for side in line.split("|")]
    for line in read_lines(_FOLDER / "opposites.txt")
]
_COMMON_ADVICE = [
    re.compile(pattern)
    for pattern in tomllib.loads((_FOLDER / "common.toml").read_text(encoding="utf-8")).values()
]
# The likeness at which two sentences say the same thing.
SAME = 0.6
# What follows these words is advised against.
_AGAINST = re.compile(
    r"\b(?:dont|do not|never|no need to|(?:not|wouldnt) recommend)((?: \S+){1,3})"
)
# A word that this share of all reviews holds counts half as much as a rare one.
_COMMON = 0.03


def content_words(sentence: str) -> frozenset[str]:
    """The lemmas of the words that say what a piece of advice is about."""
    words = [word if word.isalpha() and word not in _IGNORED else "" for word in lemmas(sentence)]
    for at in range(1, len(words)):
        # "ear plugs" are "earplugs".
        if words[at - 1] and words[at] and (joined := words[at - 1] + words[at]) in lexicon.rows():
            words[at - 1 : at + 1] = "", joined
    return frozenset(filter(None, words))


class Meanings:
    """Compares sentences by their rarer words: half by shared words, half by word vectors.

    The fine-tuned encoder's own vectors do worse: they have learnt to say how tip-like a text is.
    """

    def __init__(self, sentences: Sequence[str]) -> None:
        self._sentences = sentences
        self._words = [sorted(content_words(sentence)) for sentence in sentences]
        self._holders: dict[str, list[int]] = {}
        for row, words in enumerate(self._words):
            for word in words:
                self._holders.setdefault(word, []).append(row)
        self._weights = {
            word: _COMMON / (_COMMON + lexicon.entry(word).background) for word in self._holders
        }
        self._vectors = np.zeros((len(sentences), len(vectors.vector([]))))
        squares = np.zeros(len(sentences))
        for word, rows in self._holders.items():
            self._vectors[rows] += self._weights[word] * vectors.vector([word])
            squares[rows] += self._weights[word] ** 2
        self._vectors /= np.linalg.norm(self._vectors, axis=1, keepdims=True).clip(1e-9)
        self._lengths = np.sqrt(squares).clip(1e-9)
        plain = [normalise(sentence).lower() for sentence in sentences]
        self._common = np.array([[bool(p.search(text)) for p in _COMMON_ADVICE] for text in plain])
        self._against = [content_words("".join(_AGAINST.findall(text))) for text in plain]

    def likeness(self, row: int) -> NDArray[np.float64]:
        """How alike one sentence is to each of the sentences, up to 1."""
        same_advice = self._common @ self._common[row]
        likeness: NDArray[np.float64] = self.by_words(row).clip(SAME * same_advice)
        return likeness

    def by_words(self, row: int) -> NDArray[np.float64]:
        """The same, but for the common pieces of advice that are known in any words."""
        shared = np.zeros(len(self._words))
        for word in self._words[row]:
            shared[self._holders[word]] += self._weights[word] ** 2
        shared /= self._lengths * self._lengths[row]
        likeness: NDArray[np.float64] = (shared + self._vectors @ self._vectors[row]) / 2
        return likeness

    def opposed(self, first: int, second: int) -> bool:
        """Whether two sentences point opposite ways, as "size up" and "size down" do."""
        shared = set(self._words[first]).intersection(self._words[second])
        if shared.isdisjoint(self._against[first]) != shared.isdisjoint(self._against[second]):
            return True
        one_lemmas, other_lemmas = (set(lemmas(self._sentences[row])) for row in (first, second))
        only_first, only_second = one_lemmas - other_lemmas, other_lemmas - one_lemmas
        return any(
            (one & only_first and other & only_second) or (other & only_first and one & only_second)
            for one, other in _OPPOSITES
        )
