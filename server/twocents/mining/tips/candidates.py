"""The sentences of some reviews that could be shown as tips, most promising first."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from twocents.mining.tips.filter import broken_rule, normalise
from twocents.mining.tips.prefilter import prefilter_score
from twocents.text.contacts import MARK, find_contacts
from twocents.text.language import is_english
from twocents.text.sentences import sentences

_LONGEST = 300
_SCORED_AT_ONCE = 5000
# Shops cut long reviews off in mid-sentence.
_LONG_REVIEW = 400
_LIST_MARK = re.compile(r"[-–—*•>+~.,:;=\s]*(?:\(?\d{1,2}[.)]+\s+|\(?\d{1,2}\))?[-*\s]*")
_NEXT_MARK = re.compile(r"(?<=[a-z)][.!])\d\d?\.\Z")
_ASIDE = re.compile(r"\(([^()]+[.!])\)")
_ENDED = re.compile(r"""[.!?…)]["'”’)\]]*\Z""")
# Lost characters, markup, and the marks that stand where a link or a number was taken out.
_GARBLED = re.compile(
    r"[\ufffd\\\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]|&#?\w+;|<[/a-zA-Z]"
    r"|\[(?:\W*|phone|e-mail|number)\]"
)


@dataclass(frozen=True, slots=True)
class Candidate:
    """A sentence as it would be shown, its neighbours, and the number of its review."""

    text: str
    previous: str | None
    following: str | None
    review: int
    prefilter_score: float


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
        """Those that pass the paper's rules and are fit to show, in the prefilter's order.

        The rules cost more than the prefilter, so they run only on the sentences asked for.
        """
        plain = [normalise(text[:_LONGEST]) for found in self._split for text in found]
        scores = np.empty(len(plain))
        for first in range(0, len(plain), _SCORED_AT_ONCE):
            part = slice(first, first + _SCORED_AT_ONCE)
            scores[part] = prefilter_score(plain[part])
        english = cache(lambda review: is_english(self._reviews[review]))
        for row in np.argsort(-scores, kind="stable").tolist():
            review, at = self._places[row]
            found = self._split[review]
            if broken_rule(plain[row]) or not (text := presentable(found[at])):
                continue
            ends_long_review = at == len(found) - 1 and len(self._reviews[review]) > _LONG_REVIEW
            if (is_ended(text) or not ends_long_review) and english(review):
                previous = found[at - 1] if at else None
                following = found[at + 1] if at + 1 < len(found) else None
                yield Candidate(text, previous, following, review, float(scores[row]))


def is_ended(sentence: str) -> bool:
    """Whether a sentence has its closing mark."""
    return bool(_ENDED.search(sentence))


def presentable(sentence: str) -> str | None:
    """The sentence without list marks or outer brackets. None if too long, garbled or unsafe."""
    if len(sentence) > _LONGEST or _GARBLED.search(sentence):
        return None
    # In doubt it holds a contact: other tips will do.
    if MARK.search(sentence) or find_contacts(sentence, doubtful=True):
        return None
    mark = _LIST_MARK.match(sentence)
    text = _NEXT_MARK.sub("", " ".join(sentence[mark.end() if mark else 0 :].split()))
    return (aside[1] if (aside := _ASIDE.fullmatch(text)) else text) or None
