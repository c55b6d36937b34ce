"""The order in which open topics are suggested, and the score of those covered."""

from collections.abc import Collection, Sequence
from typing import Protocol

from twocents.guides.topic import Topic

LEADING = 10
# How far a covered topic raises a related one, as a factor on its place in the list.
_RAISED = 0.8
# Where there are no shares, the weight of a topic after the leading ones, which have 1.
_TRAILING = 0.3
# The fewest points that a topic earns.
_LEAST = 1.0
# `must-cover` words earn a point each, up to this many, or a draft could list its way to a pass.
_MOST_ASKED = 5


class Strategy(Protocol):
    """One of the topics paper's ways to suggest, ready for one product's reviews."""

    def suggest(self, prose: str, count: int) -> list[Topic]:
        """The best nouns or phrases that a draft does not hold yet, best first."""


def open_topics(topics: Sequence[Topic], covered: Collection[int]) -> list[int]:
    """The topics not yet covered, best first.

    The order depends only on which topics are covered, so it holds still between keystrokes.
    """
    raised = {name for i in covered if i < len(topics) for name in topics[i].related}
    return sorted(
        (i for i in range(len(topics)) if i not in covered),
        key=lambda i: (i + 1) * (_RAISED if topics[i].name in raised else 1),
    )


def score(topics: Sequence[Topic], covered: Collection[int]) -> int:
    """From 0 to 100, which takes all the leading topics. Any other tick adds a little too.

    `topics` are those that may be suggested. An index past them is of one that was only asked for.
    """
    leading = topics[:LEADING]
    if all(i in covered for i in range(len(leading))):
        return 100
    weights = [topic.share or 0.0 for topic in topics]
    if not any(weights[:LEADING]) or any(topic.share is None for topic in leading):
        weights = [1.0 if i < LEADING else _TRAILING for i in range(len(topics))]
    whole = sum(weights[:LEADING])
    points = sum(max(_LEAST, 100 * weights[i] / whole) for i in covered if i < len(topics))
    asked = sum(i >= len(topics) for i in covered)
    return min(99, round(points) + min(asked, _MOST_ASKED))
