"""Finds the topics of a sentence by their patterns.

A pattern is a run of words, compared by their keys, so case, spelling and inflection do not matter.

    battery life          these words, in a row
    big|large screen      either word
    =lasted               only this form of the word
    last ... <duration>   up to five tokens between
    <money>, <number>     an amount, a number; `classes.txt` lists the other classes
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from twocents.paths import PACKAGE, read_lines
from twocents.text.words import fold, keys, keys_of
from twocents.topics.topic import Topic

GAP = 5
TERM, CUE, _UNLESS = range(3)


class Hit(NamedTuple):
    """The tokens from `start` to `end` cover the topic at this index, as a TERM or a CUE."""

    topic: int
    start: int
    end: int
    kind: int


class _Step(NamedTuple):
    keys: frozenset[str]
    exact: frozenset[str]
    gap: int


class _Pattern(NamedTuple):
    topic: int
    kind: int
    steps: tuple[_Step, ...]


class Matcher:
    """The patterns of some topics, indexed by their first word."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        self._by_first: dict[str, list[_Pattern]] = {}
        for index, topic in enumerate(topics):
            for kind, patterns in enumerate((topic.terms, topic.cues, topic.unless)):
                for steps in filter(None, map(_compile, patterns)):
                    for first in {*steps[0].keys, *keys_of(list(steps[0].exact))}:
                        self._by_first.setdefault(first, []).append(_Pattern(index, kind, steps))

    def find(self, tokens: list[str], words: list[str]) -> list[Hit]:
        """The hits in one sentence, given its tokens and their keys."""
        by_first = self._by_first
        hits = []
        for start in [i for i, word in enumerate(words) if word in by_first]:
            for topic, kind, steps in by_first[words[start]]:
                if end := _match(steps, tokens, words, start):
                    hits.append(Hit(topic, start, end, kind))
        return [hit for hit in hits if hit.kind != _UNLESS and not _overruled(hit, hits)]


def _match(steps: tuple[_Step, ...], tokens: list[str], words: list[str], at: int) -> int:
    """Where the steps end if they match from `at`, or else 0."""
    for allowed, exact, gap in steps:
        for i in range(at, min(at + gap + 1, len(words))):
            if words[i] in allowed or (exact and fold(tokens[i]) in exact):
                at = i + 1
                break
        else:
            return 0
    return at


def _overruled(hit: Hit, hits: list[Hit]) -> bool:
    """Whether the words have another sense here, or belong to another topic's longer term."""
    for other in hits:
        if other.topic == hit.topic:
            if other.kind == _UNLESS and other.start < hit.end and hit.start < other.end:
                return True
        elif (
            other.kind == TERM
            and other.start <= hit.start
            and hit.end <= other.end
            and other.end - other.start > hit.end - hit.start
        ):
            return True
    return False


def _compile(pattern: str) -> tuple[_Step, ...]:
    steps = []
    gap = 0
    for part in pattern.split():
        if part == "...":
            gap = GAP
            continue
        if "|" in part or part[0] in "<=":
            choices = [w for choice in part.split("|") for w in _classes().get(choice, [choice])]
            exact = frozenset(fold(w[1:]) for w in choices if w[:1] == "=" and w[1:])
            allowed = frozenset(keys_of([w for w in choices if w and w[0] != "="]))
            steps.append(_Step(allowed, exact, gap))
        else:
            steps.extend(_Step(frozenset([word]), frozenset(), gap) for word in keys(part))
        gap = 0
    return tuple(steps)


@cache
def _classes() -> dict[str, list[str]]:
    rows = (line.split() for line in read_lines(PACKAGE / "topics" / "classes.txt"))
    return {name: words for name, *words in rows}
