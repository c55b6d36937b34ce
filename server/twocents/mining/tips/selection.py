"""Chooses, merges and orders the texts that the model has scored."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twocents.coverage.evidence import Sentence
from twocents.coverage.reader import Reader
from twocents.mining.tips.candidates import Candidate
from twocents.mining.tips.classifier import Verdict
from twocents.mining.tips.repeats import SAME, Meanings
from twocents.mining.tips.tip import Tip
from twocents.mining.tips.wording import is_joined, reads_cleanly

# The least chance that a shown tip is advice and stands alone, and the least of each other answer.
THRESHOLD = 0.7
_BUYER, _NO_PROMOTION, _GENERAL = 0.7, 0.8, 0.25
# A text with less chance than this speaks of the same thing without advising it.
_SUPPORTING = 0.5
# Likeness at which two texts are too close to show both, and at which they begin to repeat.
_TOO_CLOSE, _RELATED = 0.4, 0.18
# Ranks are in log odds.
_SUPPORT_WEIGHT = 0.5
_REPETITION_WEIGHT = _TYPICAL_WEIGHT = 8.0
_JOINED, _SAME_TOPIC = 0.4, 1.5
# Even the texts that the model is surest of are sometimes wrong.
_SUREST = 0.93
# A name or a number belongs to one product.
_PARTICULAR = re.compile(r"\d|[a-z,] [A-Z][a-z]")


class _Merged(NamedTuple):
    row: int
    tip: Tip
    rank: float
    likeness: NDArray[np.float64]


def select(
    pool: Sequence[Candidate],
    verdicts: Mapping[str, Verdict],
    reader: Reader | None,
    borrowed: bool,
) -> tuple[Tip, ...]:
    """The tips among the candidates, best first, spread over the reader's topics."""
    advice = [candidate for candidate in pool if _advises(verdicts[candidate.text])]
    merged = list(_merged(advice, verdicts, borrowed))
    return tuple(_varied(merged, reader)) if merged else ()


def _advises(verdict: Verdict) -> bool:
    honest = verdict.buyer >= _BUYER and 1 - verdict.promotion >= _NO_PROMOTION
    return honest and verdict.advice >= _SUPPORTING


def _merit(text: str, verdict: Verdict, borrowed: bool) -> float | None:
    """The log odds that a text is a tip and reads well alone. None if it is not to be shown."""
    if verdict.advice * verdict.standalone < THRESHOLD or not reads_cleanly(text):
        return None
    chance = _SUREST * verdict.advice * verdict.standalone * verdict.buyer
    if borrowed:
        if verdict.general < _GENERAL or _PARTICULAR.search(text):
            return None
        chance *= verdict.general
    return math.log(chance / (1 - chance)) - _JOINED * is_joined(text)


def _merged(
    pool: Sequence[Candidate], verdicts: Mapping[str, Verdict], borrowed: bool
) -> Iterator[_Merged]:
    judged = (_merit(text, verdicts[text], borrowed) for text, _ in pool)
    merits = {row: merit for row, merit in enumerate(judged) if merit is not None}
    if not merits:
        return
    meanings = Meanings([candidate.text for candidate in pool])
    free = np.ones(len(pool), bool)
    texts = np.array([candidate.text for candidate in pool], object)

    def likeness(row: int) -> NDArray[np.float64]:
        # A sentence of common words alone has no likeness even to itself.
        return np.where(texts == texts[row], 1, meanings.likeness(row))

    for best in sorted(merits, key=lambda row: -merits[row]):
        if free[best]:
            alike = np.flatnonzero(free & (likeness(best) >= SAME)).tolist()
            same = [other for other in alike if not meanings.opposed(best, other)]
            free[same] = False
            row = _spokesman(same, merits, meanings)
            support, verdict = len({pool[other].review for other in same}), verdicts[texts[row]]
            score = round(verdict.advice, 3)
            tip = Tip(texts[row], score, verdict.type.shown(), verdict.timing.shown(), support)
            yield _Merged(
                row, tip, _SUPPORT_WEIGHT * math.log(support) + merits[row], likeness(row)
            )


def _spokesman(same: list[int], merits: Mapping[int, float], meanings: Meanings) -> int:
    """The text that stands for its group: a good one, and typical of the rest."""
    return max(
        (row for row in same if row in merits),
        key=lambda row: merits[row] + _TYPICAL_WEIGHT * meanings.by_words(row)[same].mean(),
    )


def _varied(merged: Sequence[_Merged], reader: Reader | None) -> Iterator[Tip]:
    """Best first, where a tip loses rank for being like one above it, or on one of their topics."""
    rows = [each.row for each in merged]
    ranks = np.array([each.rank for each in merged])
    on_topic = np.zeros((len(merged), 1), bool)
    if reader:
        on_topic = reader.quick([Sentence.of(each.tip.text) for each in merged])[1] > 0
    closest, given = np.zeros(len(merged)), np.zeros(on_topic.shape[1])
    while (closest < _TOO_CLOSE).any():
        worth = ranks - _REPETITION_WEIGHT * (closest - _RELATED).clip(0)
        worth -= _SAME_TOPIC * (on_topic * given).max(axis=1)
        best = int(np.where(closest < _TOO_CLOSE, worth, -np.inf).argmax())
        closest = np.maximum(closest, merged[best].likeness[rows])
        given += on_topic[best]
        yield merged[best].tip
