"""A draft's coverage as it is typed: an answer on every keystroke, and ticks that hold still.

Each sentence is settled once, by the encoder, and remembered while it stands in the draft. The one
that is being typed is new on every keystroke, so it only gets a glance from the static model. That
adds a tick where it is sure, and takes none away:

    typed                                  read by    noise
    The baby sleeps right thr              a glance   open
    The baby sleeps right through it.      encoder    ticked, since the sentence has ended
    The baby sleeps right thro it.         a glance   held, as it was ticked a moment ago
    ... and a pause                        encoder    whatever `check` would say

A sentence takes about two milliseconds, so the encoder runs on the event loop: a process of its own
would cost more memory than the model does. A long text is read in turns, between keystrokes.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from twocents.coverage.mentions import Finder, Mention, placed, stretches
from twocents.drafts.draft import Draft
from twocents.errors import TwocentsError
from twocents.text.span import Span

# Seconds without a keystroke, after which an unfinished sentence is settled.
_PAUSE = 0.5
# How many sentences are settled on the spot, and how many in each turn where there are more.
_ON_THE_SPOT, _IN_A_TURN = 40, 8
_ENDS = ".!?\n"


class LiveCoverage:
    """`on_settled` is called when the same text would now give other mentions."""

    def __init__(self) -> None:
        self.on_settled: Callable[[], None] = lambda: None
        self._text = ""
        self._finder: Finder | None = None
        self._settled: dict[str, Sequence[Mention]] = {}
        self._glanced: dict[str, Sequence[Mention]] = {}
        self._ticked: set[str] = set()
        self._typing = False
        self._waiting: list[str] = []
        self._next: asyncio.TimerHandle | None = None

    @property
    def is_behind(self) -> bool:
        """Whether more is waiting than the sentence in hand, as when a long text is opened."""
        return len(self._waiting) > _ON_THE_SPOT

    def mentions(self, draft: Draft, finder: Finder) -> list[Mention]:
        """The best answer that takes no waiting. It starts whatever will improve on that."""
        loop = asyncio.get_running_loop()
        if draft.text != self._text:
            self._typing = _is_mid_sentence(self._text, draft.text)
        parts = stretches(draft.prose, draft.sentences)
        if finder is not self._finder:
            if not parts and not self._finder:
                loop.run_in_executor(None, _warm_up, finder)
            self._finder, self._settled, self._glanced = finder, {}, {}
        self._text = draft.text
        settled = self._settled = {t: self._settled[t] for _, t in parts if t in self._settled}
        self._waiting = [text for _, text in parts if text not in settled]
        self.stop()
        if not self._typing and not self.is_behind:
            settled.update(finder.settle(self._waiting))
            self._waiting = []
        if self._waiting:
            self._next = loop.call_later(0 if self.is_behind else _PAUSE, self._turn, finder)
        found = self._meanwhile(parts, finder) if self._waiting else placed(parts, settled)
        self._ticked = {finder.topics[each.topic].name for each in found if each.said != "nothing"}
        return found

    def stop(self) -> None:
        """Does no more work, until it is asked for mentions again."""
        if self._next:
            self._next.cancel()

    def _meanwhile(self, parts: list[tuple[int, str]], finder: Finder) -> list[Mention]:
        known = {text: self._glanced[text] for text in self._waiting if text in self._glanced}
        self._glanced = {**known, **finder.glance(t for t in self._waiting if t not in known)}
        found = placed(parts, self._glanced | self._settled)
        start, text = next(part for part in parts if part[1] in self._glanced)
        ticked = {each.topic for each in found if each.said != "nothing"}
        return found + [
            Mention(index, Span(start, start + len(text)), "detail")
            for index, topic in enumerate(finder.topics)
            if topic.name in self._ticked and index not in ticked
        ]

    def _turn(self, finder: Finder) -> None:
        if self.is_behind:
            self._settled.update(finder.settle(self._waiting[-_IN_A_TURN:]))
            del self._waiting[-_IN_A_TURN:]
            self._next = asyncio.get_running_loop().call_later(0, self._turn, finder)
        else:
            self._typing = False
            self.on_settled()


def _is_mid_sentence(before: str, after: str) -> bool:
    """Whether one keystroke made the change, and it ended no sentence."""
    if abs(len(after) - len(before)) != 1:
        return False
    return sum(map(after.count, _ENDS)) <= sum(map(before.count, _ENDS))


def _warm_up(finder: Finder) -> None:
    """Loads the models before the first sentence is typed, which reports any failure."""
    with suppress(TwocentsError):
        finder.settle([f"The {topic.name} is good." for topic in finder.topics[:1]])
