"""Finds each word's other forms and its synonyms."""

from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

import numpy as np

from training.guides.usage import Spaces
from twocents.text.language import STOPWORDS
from twocents.text.lexicon import entry

_LEAST_COUNT = 8
_CANDIDATES = 12
# The least cosines, in the encoder's space and then in the space of usage.
_FORM = (0.5, 0.25)
_SYNONYM = ((0.66, 0.55), (0.58, 0.7))
_STEM = 4
_MISSPELLED = 0.82
_SUFFIXES = ("able", "ability", "ness", "ment", "less")
_JOINERS = ("and", "or", ",")
_EVERYDAY = 0.004
_BLOCK = 512


def synonym_lines(spaces: Spaces, sentences: Iterable[list[str]]) -> Iterator[str]:
    """Lines of `word:forms:synonyms`, for the words that have any."""
    words, counts = spaces.words, spaces.counts
    listed = _listed_together(sentences)
    usable = np.array([entry(word).part not in ("name", "other") for word in words])
    chosen = np.flatnonzero(usable & (counts >= _LEAST_COUNT))
    for start in range(0, len(chosen), _BLOCK):
        block = chosen[start : start + _BLOCK]
        meaning = spaces.meaning[block] @ spaces.meaning[chosen].T
        usage = spaces.usage[block] @ spaces.usage[chosen].T
        for row, means, used in zip(block, meaning, usage, strict=True):
            word = words[row]
            forms, synonyms = [], []
            for i in np.argsort(-(2 * means + used), kind="stable")[1:_CANDIDATES]:
                other = words[chosen[i]]
                # Writers list "lunch and dinner", but not two words for one thing.
                rival = listed[frozenset((word, other))] > 2 + min(counts[[row, chosen[i]]]) / 100
                if means[i] >= _FORM[0] and used[i] >= _FORM[1] and _is_form(word, other, spaces):
                    forms.append(other)
                elif not rival and any(means[i] >= m and used[i] >= u for m, u in _SYNONYM):
                    synonyms.append(other)
            if forms or synonyms:
                yield ":".join([word, *map(" ".join, (forms, synonyms))])


def everyday(spaces: Spaces) -> list[str]:
    """The lemmas that are common across reviews of every kind."""
    return sorted(
        w for w in spaces.words if entry(w).background >= _EVERYDAY and w not in STOPWORDS
    )


def _is_form(word: str, other: str, spaces: Spaces) -> bool:
    """Whether one word is the other with a suffix or a slip, and not part of a compound."""
    short, long = sorted((word, other), key=len)
    rest = long.removeprefix(short)
    if len(rest) >= _STEM and rest in spaces.rows and rest not in _SUFFIXES:
        return False
    stem = short[: max(_STEM, len(short) - 2)]
    alike = SequenceMatcher(None, word, other).ratio() >= _MISSPELLED
    return len(short) >= _STEM - 1 and (long.startswith(stem) or (alike and word[0] == other[0]))


def _listed_together(sentences: Iterable[list[str]]) -> Counter[frozenset[str]]:
    return Counter(
        frozenset((first, second))
        for words in sentences
        for first, joiner, second in zip(words, words[1:], words[2:], strict=False)
        if joiner in _JOINERS
    )
