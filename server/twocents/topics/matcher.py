"""Finds the topics of a sentence by their patterns."""

from collections.abc import Sequence
from typing import NamedTuple

from twocents.text.words import fold, key
from twocents.topics.patterns import Step, reach, steps_of
from twocents.topics.topic import Topic

TERM, CUE, _HINT, _UNLESS = range(4)
# Hints further apart than this many tokens are not taken together.
_HINTS_WITHIN = 20


class Hit(NamedTuple):
    """The tokens from `start` to `end` cover the topic at this index, as a TERM or a CUE."""

    topic: int
    start: int
    end: int
    kind: int


_Found = tuple[int, int, int, int]


class _Phrase(NamedTuple):
    """A pattern, seen from its anchor: the steps that lead away from it on each side."""

    topic: int
    kind: int
    # The forms that the anchor must have; none if any will do.
    forms: frozenset[str]
    left: tuple[Step, ...]
    right: tuple[Step, ...]


class _Anchored(NamedTuple):
    """The patterns that hang on one key. Longer ones are filed under a second key that they need."""

    # The topic and kind of each pattern that is just this key.
    alone: list[tuple[int, int]]
    by_form: dict[str, list[_Phrase]]
    by_previous: dict[str, list[_Phrase]]
    by_next: dict[str, list[_Phrase]]
    by_nearby: dict[str, list[_Phrase]]


class Matcher:
    """The patterns of some topics, indexed by their rarest word."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        # A draft holds few of the anchors, so each one's patterns are filed when it is first seen.
        self._waiting: dict[str, list[tuple[int, int, tuple[Step, ...], int]]] = {}
        self._filed: dict[str, _Anchored] = {}
        wait = self._waiting.setdefault
        for index, topic in enumerate(topics):
            for kind, patterns in enumerate((topic.terms, topic.cues, topic.hints, topic.unless)):
                for pattern in patterns:
                    if pattern.isalpha():
                        wait(key(pattern), []).append((index, kind, (), 0))
                    elif steps := steps_of(pattern):
                        frequencies = [step.choice.frequency for step in steps]
                        anchor = frequencies.index(min(frequencies))
                        for word in steps[anchor].choice.keys:
                            wait(word, []).append((index, kind, steps, anchor))

    def find(self, tokens: list[str], words: list[str]) -> list[Hit]:
        """The hits in one sentence, in order, given its tokens and their keys."""
        waiting, filed = self._waiting, self._filed
        found: list[_Found] = []
        contested = False
        for at, word in enumerate(words):
            if word not in waiting:
                continue
            alone, by_form, by_previous, by_next, by_nearby = filed.get(word) or self._file(word)
            for topic, kind in alone:
                found.append((topic, at, at + 1, kind))
                if kind > CUE:
                    contested = True
            phrases: list[_Phrase] = []
            if by_form:
                phrases += by_form.get(fold(tokens[at]), ())
            if by_previous and words[at - 1] in by_previous:
                phrases += by_previous[words[at - 1]]
            if by_next and at + 1 < len(words) and words[at + 1] in by_next:
                phrases += by_next[words[at + 1]]
            if by_nearby:
                for near in words[at - 6 if at > 6 else 0 : at + 7]:
                    if near in by_nearby:
                        phrases += by_nearby[near]
            for topic, kind, forms, left, right in phrases:
                if forms and fold(tokens[at]) not in forms:
                    continue
                first = reach(left, tokens, words, at, -1) if left else at
                if first >= 0 and (last := reach(right, tokens, words, at, 1) if right else at) >= 0:
                    found.append((topic, first, last + 1, kind))
                    contested = True
        if contested:
            found = _settled(found, words)
        return [tuple.__new__(Hit, hit) for hit in found]

    def _file(self, word: str) -> _Anchored:
        filed = _Anchored([], {}, {}, {}, {})
        for topic, kind, steps, anchor in self._waiting[word]:
            choice = steps[anchor].choice if steps else None
            forms = choice.forms if choice and word in choice.bound else frozenset()
            if len(steps) < 2 and not forms:
                if not any(topic == other and kind != _UNLESS for other, _ in filed.alone):
                    filed.alone.append((topic, kind))
                continue
            left = tuple(Step(steps[i - 1].choice, steps[i].gap) for i in range(anchor, 0, -1))
            phrase = _Phrase(topic, kind, forms, left, steps[anchor + 1 :])
            table, needed = _shelf(filed, phrase)
            for second in needed:
                table.setdefault(second, []).append(phrase)
        self._filed[word] = filed
        return filed


def _shelf(filed: _Anchored, phrase: _Phrase) -> tuple[dict[str, list[_Phrase]], frozenset[str]]:
    """The table that turns a phrase away most often, and the entries that it has there."""
    sides = [(filed.by_previous, phrase.left), (filed.by_next, phrase.right)]
    options = [(steps[0], table) for table, steps in sides if steps]
    if not options:
        return filed.by_form, phrase.forms
    step, table = min(options, key=lambda pair: pair[0].choice.frequency * (1 + 2 * pair[0].gap))
    return (filed.by_nearby if step.gap else table), step.choice.keys


def _settled(found: list[_Found], words: list[str]) -> list[_Found]:
    """What is left once wrong senses, parts of longer terms and lone hints are taken out."""
    if len(found) == 1:
        return found if found[0][3] <= CUE else []
    wrong: set[tuple[int, int]] = set()
    terms: dict[int, list[tuple[int, int]]] = {}
    for topic, start, end, kind in found:
        if kind == _UNLESS:
            wrong.update([(topic, i) for i in range(start, end)])
        elif kind == TERM and end - start > 1:
            for i in range(start, end):
                terms.setdefault(i, []).append((start, end))
    kept: dict[tuple[int, int, int], int] = {}
    hints: dict[int, tuple[int, int]] = {}
    for topic, start, end, kind in found:
        if kind == _UNLESS:
            continue
        # A wrong sense must take in all of a term, but need only touch a cue.
        if wrong and (all if kind == TERM else any)((topic, i) in wrong for i in range(start, end)):
            continue
        if start in terms and any(end <= to and to - at > end - start for at, to in terms[start]):
            continue
        if kind == _HINT:
            before, after = hints.get(topic, (0, 0))
            hints[topic] = (start, end)
            if not after or not after <= start < after + _HINTS_WITHIN:
                continue
            if words[before:after] == words[start:end]:
                continue
            kept.setdefault((before, after, topic), CUE)
            kind = CUE
        if kept.get((start, end, topic)) != TERM:
            kept[start, end, topic] = kind
    return [(topic, start, end, kind) for (start, end, topic), kind in sorted(kept.items())]
