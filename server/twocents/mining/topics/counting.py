"""Counts which past reviews cover which topics."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from twocents.coverage.reader import Reader
from twocents.guides.topic import Topic
from twocents.mining.topics.fragments import Passage
from twocents.mining.topics.past import Past

_RELATED = 3
_LEAST_TOGETHER = 3
_LEAST_LIFT = 1.5


@dataclass(frozen=True, slots=True)
class Count:
    """What the past reviews hold of one topic."""

    reviews: int
    # The sentences where its patterns cover it, from the most helpful reviews first.
    passages: list[Passage]
    # The topics that share a sentence with it far more often than by chance, by name.
    related: tuple[str, ...]


def count_topics(reviews: Sequence[Past], topics: Sequence[Topic], guide: str) -> list[Count]:
    """A count for each topic, by the patterns and the static model."""
    evidence, scores = Reader(topics, guide).quick([s for _, each in reviews for s in each])
    found: list[set[int]] = [set() for _ in evidence]
    for row, topic in np.argwhere(scores > 0).tolist():
        found[row].add(topic)
    read = zip(evidence, found, strict=True)
    covering: Counter[int] = Counter()
    alone: Counter[int] = Counter()
    together: Counter[tuple[int, int]] = Counter()
    passages: list[list[Passage]] = [[] for _ in topics]
    total = 0
    for review, sentences in reviews:
        covered: set[int] = set()
        for sentence, (matched, here) in zip(sentences, read, strict=False):
            if here:
                total += 1
                covered |= here
                for topic in here:
                    alone[topic] += 1
                if 1 < len(here) <= _RELATED + 1:
                    together.update(permutations(here, 2))
                for hit in matched.hits:
                    if hit.topic in here:
                        passages[hit.topic].append((sentence, hit, review.rating))
        covering.update(covered)

    related: list[list[str]] = [[] for _ in topics]
    lifts = [
        (-count * total / alone[first] / alone[second], first, second)
        for (first, second), count in together.items()
        if count >= max(_LEAST_TOGETHER, alone[first] / 20)
    ]
    for lift, first, second in sorted(lifts):
        if -lift >= _LEAST_LIFT:
            related[first].append(topics[second].name)
    return [
        Count(covering[i], passages[i], tuple(related[i][:_RELATED])) for i in range(len(topics))
    ]
