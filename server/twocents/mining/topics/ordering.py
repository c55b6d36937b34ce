"""Chooses which topics lead.

A share alone favours vague topics, since the model finds "alternatives" in any "best car I have
owned". So a review counts fully only where it names the topic, a catch-all counts for less, and a
topic gives way where one that was chosen before it says the same. Of 100 reviews of a pub:

    topic          cover it   match it   name it   merit
    drinks         70         70         60        64
    music          12         12         10        11
    selection      30         20         10        15, but 7 if its overlap with "drinks" is 0.7
    alternatives   30         10         0         6, but 2 as a catch-all
"""

import tomllib
from collections.abc import Sequence
from typing import NamedTuple

from twocents.coverage.ranking import LEADING
from twocents.guides.topic import Topic
from twocents.mining.topics.counting import Count
from twocents.paths import PACKAGE

_LISTS = tomllib.loads((PACKAGE / "mining" / "topics" / "ordering.toml").read_text("utf-8"))
CATCHALLS: dict[str, float] = _LISTS["catchalls"]
_ALIKE = {(a, b) for group in _LISTS["alike"] for a in group for b in group}

# What a review adds by covering a topic, by doing so with a pattern, and by naming it.
_COVERED, _MATCHED, _NAMED = 0.1, 0.25, 0.65
# The guide always counts as this many reviews, so that it decides between topics that are rare.
_GUIDE = 4
# About what a review that covers a topic adds, which is what one that is only supposed must add.
_USUAL = 0.7
# What is left of a topic's merit once one that is listed as like it has been chosen.
_SECOND = 0.7
# The overlap of two topics at which merit starts to fall, and at which none is left.
_APART, _SAME = 0.5, 0.9


class Contender(NamedTuple):
    """A topic, by its name in the guide."""

    name: str
    counted: Count
    share: float
    # How many reviews speak for it.
    votes: float
    # The share that its place in the guide suggests.
    prior: float = 0.0


def dwelling(topic: Topic, count: Count) -> float:
    """How many reviews dwell on a topic. One that covers it in other words counts in part."""
    # A topic that is defined by examples has no cues that could bear the model out.
    matched = count.matched if topic.cues or not topic.examples else count.reviews
    return _COVERED * count.reviews + _MATCHED * matched + _NAMED * count.named


def ordered(topics: Sequence[Contender], missing: int = 0) -> list[int]:
    """The topics' indexes: the leading ones by share, and then the rest by merit.

    The guide's order stands in for `missing` reviews.
    """
    merits = [CATCHALLS.get(t.name, 1) * (t.votes + _GUIDE * _USUAL * t.prior) for t in topics]
    supposed = [missing * _USUAL * topic.prior for topic in topics]
    left = dict.fromkeys(range(len(topics)), 1.0)
    chosen = []
    while left:
        best = max(left, key=lambda i: left[i] * merits[i] + supposed[i])
        chosen.append(best)
        del left[best]
        left = {i: min(part, _novelty(topics[i], topics[best])) for i, part in left.items()}
    return sorted(chosen[:LEADING], key=lambda i: -topics[i].share) + chosen[LEADING:]


def _novelty(topic: Contender, chosen: Contender) -> float:
    """How much of a topic is left to say once another has been, from 0 to 1."""
    if chosen.name in CATCHALLS:
        return 1
    most = _SECOND if (topic.name, chosen.name) in _ALIKE else 1
    return max(0, min(most, (_SAME - topic.counted.overlap[chosen.name]) / (_SAME - _APART)))
