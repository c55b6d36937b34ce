"""How far several people's labels agree, on the sentences that all of them labelled."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from twocents.errors import TwocentsError
from twocents.review import TipLabel

_QUESTIONS = ("tip", "type", "timing", "standalone")


class Agreement(NamedTuple):
    """On one question. `kappa` is None where everybody always gave one and the same answer."""

    question: str
    sentences: int
    alike: float
    kappa: float | None


class Comparison(NamedTuple):
    """`disputed` has each sentence that only some took for a tip, with each person's verdict."""

    agreements: list[Agreement]
    disputed: list[tuple[str, list[bool]]]


def compare(people: Sequence[Mapping[int, TipLabel]]) -> Comparison:
    """Cohen's kappa for two people, and Fleiss's for more, as in the tips paper."""
    shared = [[own[key] for own in people] for key in people[0] if all(key in p for p in people)]
    if not shared:
        raise TwocentsError("no sentence is labelled in all of them")
    agreements = []
    for question in _QUESTIONS:
        answers = [[getattr(label, question) for label in labels] for labels in shared]
        if whole := [given for given in answers if None not in given]:
            agreements.append(_agreement(question, whole))
    verdicts = [(labels[0].sentence, [label.tip for label in labels]) for labels in shared]
    return Comparison(agreements, [each for each in verdicts if len(set(each[1])) > 1])


def _agreement(question: str, answers: Sequence[Sequence[object]]) -> Agreement:
    alike = fmean(a == b for given in answers for a, b in combinations(given, 2))
    habits = [Counter(own) for own in zip(*answers, strict=True)]
    first, second = habits if len(habits) == 2 else [sum(habits, Counter[object]())] * 2
    chance = sum(first[answer] * second[answer] for answer in first)
    share = chance / (first.total() * second.total())
    return Agreement(
        question, len(answers), alike, (alike - share) / (1 - share) if share < 1 else None
    )
