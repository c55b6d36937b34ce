"""Finds the topics of a sentence by their patterns.

A guide has hundreds of patterns, and a sentence can match only a few. So each pattern is indexed
under its rarest word, its anchor, and then under the neighbour that rules out the most. Matching
looks up each lemma of the sentence, and follows only the patterns found there, outwards from their
anchors. Where matches compete, `unless` phrases and longer terms win. Hints count only in pairs.

Say that "battery" has the cues `charge` and `last ... <duration>`, and the `unless` phrase
`free of charge`. In "It came free of charge, and lasted two days":

    charge    anchors `charge`, a cue, and `free of charge`, whose other words stand to its left
    last      anchors `last ... <duration>`, and "days" is near enough on its right

The `unless` phrase touches the first cue and removes it. One hit is left: "lasted two days".
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from twocents.guides.patterns import GAPS, Step, anchor_of, reach, steps_of
from twocents.guides.topic import Topic
from twocents.text.words import fold, lemma

TERM, CUE, _HINT, _UNLESS = range(4)
# Hints further apart than this many tokens are not taken together.
_HINTS_WITHIN = 20
_NEAR = max(GAPS.values()) + 1


class Hit(NamedTuple):
    """The tokens from `start` to `end` cover the topic at this index, as a TERM or a CUE."""

    topic: int
    start: int
    end: int
    kind: int


_Found = tuple[int, int, int, int]


class _Shape(NamedTuple):
    """A pattern, seen from its anchor: the steps that lead away from it on each side."""

    # The forms that the anchor must have; none if any will do.
    forms: frozenset[str]
    left: tuple[Step, ...]
    right: tuple[Step, ...]
    # 1 where the table that holds the phrase has already matched the word on that side.
    before: int = 0
    after: int = 0


# A topic and a kind, then a shape.
_Phrase = tuple[int, int, frozenset[str], tuple[Step, ...], tuple[Step, ...], int, int]
# The kind, text and anchor of each pattern that is yet to be indexed.
_Waiting = list[tuple[int, str, int]]
# A field of `_Anchored`.
_Table = Literal[0, 1, 2, 3, 4]
_ALONE: Final = 0
_BY_FORM: Final = 1
_BY_PREVIOUS: Final = 2
_BY_NEXT: Final = 3
_BY_NEARBY: Final = 4


class _Anchored(NamedTuple):
    """The patterns that hang on one lemma. Longer ones are indexed under a second lemma too."""

    # The topic and kind of each pattern that is just this lemma.
    alone: list[tuple[int, int]]
    by_form: dict[str, list[_Phrase]]
    by_previous: dict[str, list[_Phrase]]
    by_next: dict[str, list[_Phrase]]
    by_nearby: dict[str, list[_Phrase]]


class Matcher:
    """The patterns of some topics, indexed by their rarest word."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        # A draft holds few of the anchors, so each one's patterns are indexed on first use.
        self._waiting: dict[str, list[tuple[int, _Waiting]]] = {}
        self._indexed: dict[str, _Anchored] = {}
        wait = self._waiting.setdefault
        for index, topic in enumerate(topics):
            for word, waiting in _by_anchor(topic.terms, topic.cues, topic.hints, topic.unless):
                wait(word, []).append((index, waiting))

    def find(self, tokens: list[str], words: list[str]) -> list[Hit]:
        """The hits in one sentence, in order, given its tokens and their lemmas."""
        return self.search(tokens, words)[0]

    def search(self, tokens: list[str], words: list[str]) -> tuple[list[Hit], list[int]]:
        """The hits, and the topics whose words stand in the sentence in a wrong sense."""
        waiting, indexed = self._waiting, self._indexed
        found: list[_Found] = []
        contested = False
        for at, word in enumerate(words):
            if word not in waiting:
                continue
            alone, by_form, by_previous, by_next, by_nearby = indexed.get(word) or self._index(word)
            for topic, kind in alone:
                found.append((topic, at, at + 1, kind))
                if kind > CUE:
                    contested = True
            phrases: list[_Phrase] = []
            if by_form:
                phrases += by_form.get(fold(tokens[at]), ())
            if by_previous and at and words[at - 1] in by_previous:
                phrases += by_previous[words[at - 1]]
            if by_next and at + 1 < len(words) and words[at + 1] in by_next:
                phrases += by_next[words[at + 1]]
            if by_nearby:
                for near in words[at - _NEAR if at > _NEAR else 0 : at + _NEAR + 1]:
                    if near in by_nearby:
                        phrases += by_nearby[near]
            for topic, kind, forms, left, right, before, after in phrases:
                if forms and fold(tokens[at]) not in forms:
                    continue
                first = reach(left, tokens, words, at - before, -1) if left else at - before
                if first < 0:
                    continue
                last = reach(right, tokens, words, at + after, 1) if right else at + after
                if last >= 0:
                    found.append((topic, first, last + 1, kind))
                    contested = True
        wrong = []
        if contested:
            wrong = [topic for topic, _, _, kind in found if kind == _UNLESS]
            found = _settled(found, words)
        return [tuple.__new__(Hit, hit) for hit in found], wrong

    def _index(self, word: str) -> _Anchored:
        indexed = _Anchored([], {}, {}, {}, {})
        for topic, waiting in self._waiting[word]:
            for kind, pattern, anchor in waiting:
                field, needed, shape = _placed(pattern, anchor, word)
                if field:
                    phrase, table = (topic, kind, *shape), indexed[field]
                    for second in needed:
                        table.setdefault(second, []).append(phrase)
                elif not any(topic == other and kind != _UNLESS for other, _ in indexed.alone):
                    indexed.alone.append((topic, kind))
        self._indexed[word] = indexed
        return indexed


# The products of a category share nearly all their patterns, so these two steps are cached.
@lru_cache(1024)
def _by_anchor(*kinds: tuple[str, ...]) -> list[tuple[str, _Waiting]]:
    """A topic's patterns of each kind, by the lemmas that they hang on."""
    waiting: dict[str, _Waiting] = {}
    for kind, patterns in enumerate(kinds):
        for pattern in patterns:
            if pattern.isalpha():
                waiting.setdefault(lemma(pattern), []).append((kind, "", 0))
            else:
                anchor, lemmas = anchor_of(pattern)
                for word in lemmas:
                    waiting.setdefault(word, []).append((kind, pattern, anchor))
    return list(waiting.items())


@lru_cache(20_000)
def _placed(pattern: str, anchor: int, word: str) -> tuple[_Table, frozenset[str], _Shape]:
    """Where to index a pattern: under the neighbouring step that will turn it away most often."""
    steps = steps_of(pattern)
    choice = steps[anchor].choice if steps else None
    forms = choice.forms if choice and word in choice.bound else frozenset()
    left = tuple(Step(steps[i - 1].choice, steps[i].gap) for i in range(anchor, 0, -1))
    right = steps[anchor + 1 :]
    shape = _Shape(forms, left, right)
    if not left and not right:
        return (_BY_FORM if forms else _ALONE), forms, shape
    leftward = not right or (bool(left) and _odds(left[0]) < _odds(right[0]))
    choice, gap = left[0] if leftward else right[0]
    if not gap and not choice.bound and leftward:
        shape = shape._replace(left=left[1:], before=1)
    elif not gap and not choice.bound:
        shape = shape._replace(right=right[1:], after=1)
    return (_BY_NEARBY if gap else _BY_PREVIOUS if leftward else _BY_NEXT), choice.lemmas, shape


def _odds(step: Step) -> int:
    return step.choice.frequency * (1 + 2 * step.gap)


def _settled(found: list[_Found], words: list[str]) -> list[_Found]:
    """The matches that count, in order."""
    if len(found) == 1:
        return found if found[0][3] <= CUE else []
    hits: list[_Found] = []
    last_cues: dict[int, int] = {}
    for start, end, topic, kind in sorted(_with_paired_hints(_in_their_sense(found), words)):
        if kind == CUE and topic in last_cues and start < (last := hits[last_cues[topic]])[2]:
            # Cues that overlap are shown as one stretch of words.
            hits[last_cues[topic]] = (topic, last[1], max(end, last[2]), CUE)
        elif not hits or hits[-1][:3] != (topic, start, end):
            if kind == CUE:
                last_cues[topic] = len(hits)
            hits.append((topic, start, end, kind))
    return hits


def _in_their_sense(found: list[_Found]) -> list[_Found]:
    """Leaves out the wrong senses, and whatever is only part of a longer term."""
    wrong: set[tuple[int, int]] = set()
    terms: dict[int, list[tuple[int, int]]] = {}
    for topic, start, end, kind in found:
        if kind == _UNLESS:
            wrong.update([(topic, i) for i in range(start, end)])
        elif kind == TERM and end - start > 1:
            for i in range(start, end):
                terms.setdefault(i, []).append((start, end))
    if not wrong and not terms:
        return found
    kept = []
    for match in found:
        topic, start, end, kind = match
        # A wrong sense must take in all of a term, but need only touch a cue.
        if wrong and (all if kind == TERM else any)((topic, i) in wrong for i in range(start, end)):
            continue
        if not any(end <= to and to - at > end - start for at, to in terms.get(start, ())):
            kept.append(match)
    return kept


def _with_paired_hints(found: list[_Found], words: list[str]) -> list[_Found]:
    """Each match as start, end, topic and kind. A hint is a cue if a different one is near it."""
    kept = []
    hints: dict[int, tuple[int, int]] = {}
    for topic, start, end, kind in found:
        if kind != _HINT:
            kept.append((start, end, topic, kind))
            continue
        first, last = hints.get(topic, (0, 0))
        hints[topic] = (start, end)
        if 0 < last <= start < last + _HINTS_WITHIN and words[first:last] != words[start:end]:
            kept += [(first, last, topic, CUE), (start, end, topic, CUE)]
    return kept
