"""Counts which past reviews cover which topics."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from twocents.coverage.matcher import TERM
from twocents.coverage.reader import Reader
from twocents.guides.topic import Topic
from twocents.mining.topics.fragments import Passage
from twocents.mining.topics.past import Past

_RELATED = 3
_LEAST_TOGETHER = 3
_LEAST_LIFT = 1.5
# Added to each topic's number of sentences, so that sharing one proves no overlap.
_DOUBT = 2

Flags = NDArray[np.bool_]


class Reading(NamedTuple):
    """What past reviews hold of some topics. Each matrix is by sentence and topic."""

    covered: Flags
    # Where a sentence covers the topic with one of its patterns, and where that is a term or the
    # cue that reviewers use most, as "clean" is for cleanliness.
    matched: Flags
    named: Flags
    # For each topic, the sentences where its patterns cover it, the most helpful reviews first.
    passages: list[list[Passage]]

    def joined(self, other: Self) -> "Reading":
        """With the topics of another reading of the same reviews after its own."""
        covered, matched, named = map(np.hstack, zip(self[:3], other[:3], strict=True))
        return Reading(covered, matched, named, self.passages + other.passages)


@dataclass(frozen=True, slots=True)
class Count:
    """What the past reviews hold of one topic."""

    # The reviews that cover it, those that do so by a pattern, and those that name it.
    reviews: int
    matched: int
    named: int
    # The cosine between its sentences and each topic's, by name. It is near 1 for the same ones.
    overlap: dict[str, float]
    passages: list[Passage]
    # The topics that share a sentence with it far more often than by chance, by name.
    related: tuple[str, ...]


def read_topics(reviews: Sequence[Past], topics: Sequence[Topic], guide: str) -> Reading:
    """Reads every sentence, by the patterns and the static model."""
    sentences = [sentence for past in reviews for sentence in past.sentences]
    ratings = [past.review.rating for past in reviews for _ in past.sentences]
    evidence, scores = Reader(topics, guide).quick(sentences)
    covered = scores > 0
    matched, named = np.zeros((2, *covered.shape), bool)
    passages: list[list[Passage]] = [[] for _ in topics]
    cues: list[defaultdict[tuple[str, ...], list[int]]] = [defaultdict(list) for _ in topics]
    for row, found in enumerate(evidence):
        for hit in found.hits:
            if covered[row, hit.topic]:
                matched[row, hit.topic] = True
                if hit.kind == TERM:
                    named[row, hit.topic] = True
                else:
                    cues[hit.topic][tuple(sentences[row].lemmas[hit.start : hit.end])].append(row)
                passages[hit.topic].append((sentences[row], hit, ratings[row]))
    for topic, rows in enumerate(cues):
        named[max(rows.values(), key=len, default=[]), topic] = True
    return Reading(covered, matched, named, passages)


def count_topics(reviews: Sequence[Past], topics: Sequence[Topic], read: Reading) -> list[Count]:
    """A count for each topic of a reading."""
    starts = np.cumsum([0, *(len(past.sentences) for past in reviews[:-1])])
    covering, matching, naming = (
        np.logical_or.reduceat(flags, starts).sum(axis=0).tolist() for flags in read[:3]
    )
    names = [topic.name for topic in topics]
    sizes = np.sqrt(read.covered.sum(axis=0) + _DOUBT)
    overlaps = (_pairs(read.covered) / np.outer(sizes, sizes)).tolist()
    related = _related(read.covered)
    return [
        Count(
            covering[i],
            matching[i],
            naming[i],
            dict(zip(names, overlaps[i], strict=True)),
            read.passages[i],
            tuple(names[other] for other in related[i]),
        )
        for i in range(len(topics))
    ]


def _pairs(covered: Flags) -> NDArray[np.float32]:
    """How many sentences cover each pair of topics."""
    ones = covered.astype(np.float32)
    return ones.T @ ones


def _related(covered: Flags) -> list[list[int]]:
    """For each topic, those that share its sentences most often beside chance."""
    alone, each = covered.sum(axis=0).tolist(), covered.sum(axis=1)
    total = int((each > 0).sum())
    related = []
    # A sentence that lists many topics relates none of them.
    for first, together in enumerate(_pairs(covered[each <= _RELATED + 1]).tolist()):
        lifts = sorted(
            (-count * total / alone[first] / alone[second], second)
            for second, count in enumerate(together)
            if second != first and count >= max(_LEAST_TOGETHER, alone[first] / 20)
        )
        related.append([second for lift, second in lifts[:_RELATED] if -lift >= _LEAST_LIFT])
    return related
