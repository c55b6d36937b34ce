"""Chooses, merges and orders the sentences that the encoder has scored."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twocents.mining.tips.candidates import Candidate
from twocents.mining.tips.classifier import Verdict
from twocents.mining.tips.repeats import SAME, Meanings
from twocents.mining.tips.tip import Tip
from twocents.mining.tips.wording import awkwardness, shown_text

# The least chance of being advice that a shown tip has.
THRESHOLD = 0.75
# A sentence with less chance than this speaks of the same thing without advising it.
_SUPPORTING = 0.2
# Likeness at which two sentences are too close to show both, and at which they begin to repeat.
_TOO_CLOSE, _RELATED = 0.33, 0.18
# Ranks are in log odds.
_SUPPORT_WEIGHT = 0.5
_REPETITION_WEIGHT = 8.0


class _Merged(NamedTuple):
    row: int
    tip: Tip
    rank: float
    likeness: NDArray[np.float64]


def select(pool: Sequence[Candidate], verdicts: Mapping[str, Verdict]) -> tuple[Tip, ...]:
    """The tips among the candidates whose text has a verdict. The others can only add support."""
    return tuple(_varied(list(_merged(pool, verdicts))))


def _merged(pool: Sequence[Candidate], verdicts: Mapping[str, Verdict]) -> Iterator[_Merged]:
    worthy = []
    for row, candidate in enumerate(pool):
        verdict = verdicts.get(candidate.text)
        if verdict and verdict.advice >= THRESHOLD:
            text = shown_text(candidate, verdict.standalone)
            if text:
                merit = math.log(verdict.advice / (1 - verdict.advice)) - awkwardness(text)
                worthy.append((-merit, row, text, verdict))
    if not worthy:
        return
    meanings = Meanings([candidate.text for candidate in pool])
    free = np.array(
        [c.text not in verdicts or verdicts[c.text].advice >= _SUPPORTING for c in pool]
    )
    texts = np.array([candidate.text for candidate in pool], object)
    for against, row, text, verdict in sorted(worthy):
        if free[row]:
            likeness = meanings.likeness(row)
            # A sentence of common words alone has no likeness even to itself.
            likeness[texts == texts[row]] = 1
            alike = np.flatnonzero(free & (likeness >= SAME)).tolist()
            same = [other for other in alike if not meanings.opposed(row, other)]
            free[same] = False
            support = len({pool[other].review for other in same})
            score = round(verdict.advice, 3)
            tip = Tip(text, score, verdict.type.shown(), verdict.timing.shown(), support)
            yield _Merged(row, tip, _SUPPORT_WEIGHT * math.log(support) - against, likeness)


def _varied(merged: Sequence[_Merged]) -> Iterator[Tip]:
    """Best first, where a tip loses rank as far as it is like one already given."""
    rows = [each.row for each in merged]
    ranks = np.array([each.rank for each in merged])
    closest = np.zeros(len(merged))
    while (closest < _TOO_CLOSE).any():
        worth = ranks - _REPETITION_WEIGHT * (closest - _RELATED).clip(0)
        best = merged[int(np.where(closest < _TOO_CLOSE, worth, -np.inf).argmax())]
        closest = np.maximum(closest, best.likeness[rows])
        yield best.tip
