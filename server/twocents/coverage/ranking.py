"""The order in which open topics are suggested, and the score of those covered."""

from collections.abc import Collection, Sequence
from typing import Protocol

from twocents.guides.topic import Topic

LEADING = 10
# How far a covered topic raises a related one, as a factor on its place in the list.
_RAISED = 0.7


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


def score(leading: Sequence[Topic], covered: Collection[int]) -> int:
    """How much of the leading topics is covered, from 0 to 100."""
    weights = [topic.share or 0.0 for topic in leading]
    if not any(weights) or any(topic.share is None for topic in leading):
        weights = [1.0] * len(leading)
    done = sum(weight for i, weight in enumerate(weights) if i in covered)
    return round(100 * done / sum(weights)) if leading else 100
