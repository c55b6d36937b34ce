"""What the patterns make of a sentence: evidence for the models, or a user's own decision."""

from collections.abc import Sequence
from typing import NamedTuple

from twocents.coverage.matcher import Hit, Matcher
from twocents.coverage.substance import substantial
from twocents.guides.topic import Topic
from twocents.text.markdown import LABEL_END
from twocents.text.words import lemmas_of, tokens


class Sentence(NamedTuple):
    """A sentence, its tokens and their lemmas."""

    text: str
    tokens: list[str]
    lemmas: list[str]

    @classmethod
    def of(cls, text: str) -> "Sentence":
        """Splits a sentence into its words."""
        return cls(text, written := tokens(text), lemmas_of(written))


class Evidence(NamedTuple):
    """Topics are given by index."""

    # The hits of which something may be said, and those in a list, a heading or a to-do note.
    hits: list[Hit]
    bare: list[Hit]
    # True where a user's own pattern covers a topic. False where there is only a wrong sense or a
    # bare mention of it, and for all in a bare list, heading or question. Models decide the rest.
    decided: dict[int, bool]


class Patterns:
    """The patterns of some topics."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        self._none = dict.fromkeys(range(len(topics)), False)
        self._matcher = Matcher(topics)
        self._own = Matcher(list(map(_own, topics))) if any(t.own for t in topics) else None

    def evidence(self, written: list[str], words: list[str]) -> Evidence:
        """What stands in a sentence of these tokens and lemmas."""
        found, wrong = self._matcher.search(written, words)
        hits: list[Hit] = []
        bare: list[Hit] = []
        for hit, said in zip(found, substantial(words, found) if found else (), strict=True):
            (hits if said else bare).append(hit)
        if not hits and (bare or not words or words[-1] == LABEL_END):
            return Evidence(hits, bare, self._none)
        touched = {hit.topic for hit in hits}
        decided = dict.fromkeys({*wrong, *(hit.topic for hit in bare)} - touched, False)
        if self._own and hits:
            decided |= {h.topic: True for h in self._own.find(written, words) if h.topic in touched}
        return Evidence(hits, bare, decided)


def _own(topic: Topic) -> Topic:
    """The topic with only the patterns that a user wrote, and every wrong sense."""
    terms, cues, hints = (
        tuple(pattern for pattern in kind if pattern in topic.own)
        for kind in (topic.terms, topic.cues, topic.hints)
    )
    return Topic(topic.name, terms, cues, topic.unless if topic.own else (), hints=hints)
