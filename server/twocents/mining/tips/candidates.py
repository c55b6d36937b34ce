"""The sentences of some reviews that could be shown as tips, most promising first."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from twocents.mining.tips.filter import normalise
from twocents.mining.tips.prefilter import prefilter_score
from twocents.mining.tips.wording import LONGEST, in_context, is_ended, presentable
from twocents.text.language import is_english
from twocents.text.sentences import sentences

_FEWEST_WORDS = 5
_SCORED_AT_ONCE = 5000
# Shops cut long reviews off in mid-sentence.
_LONG_REVIEW = 400


class Candidate(NamedTuple):
    """A text as it would be shown, and the number of its review."""

    text: str
    review: int


class Sentences:
    """All the sentences of some reviews. A review that is given twice counts once."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._reviews = sorted(set(texts))
        self._split = [sentences(text) for text in self._reviews]
        self._places = [
            (review, at) for review, found in enumerate(self._split) for at in range(len(found))
        ]

    def __len__(self) -> int:
        return len(self._places)

    def candidates(self) -> Iterator[Candidate]:
        """Those that are fit to show, in the prefilter's order.

        The checks cost more than the prefilter, so they run only on the sentences asked for.
        """
        plain = [normalise(text[:LONGEST]) for found in self._split for text in found]
        scores = np.empty(len(plain))
        for first in range(0, len(plain), _SCORED_AT_ONCE):
            part = slice(first, first + _SCORED_AT_ONCE)
            scores[part] = prefilter_score(plain[part])
        english = cache(lambda review: is_english(self._reviews[review]))
        for row in np.argsort(-scores, kind="stable").tolist():
            review, at = self._places[row]
            found = self._split[review]
            if plain[row].count(" ") + 1 < _FEWEST_WORDS or not (text := presentable(found[at])):
                continue
            last = at == len(found) - 1
            if last and len(self._reviews[review]) > _LONG_REVIEW and not is_ended(text):
                continue
            shown = in_context(found[at - 1] if at else "", text, "" if last else found[at + 1])
            if shown and english(review):
                yield Candidate(shown, review)
