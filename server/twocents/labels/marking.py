"""Marks the sentences of one review after another. Each step is stored as it is taken."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from twocents.labels.sheets import Sheet
from twocents.library.edit import digest_of
from twocents.library.store import Library
from twocents.library.tip_labels import drop_label, label_of, put_label
from twocents.library.writer import Writer
from twocents.review import TipLabel

# Where a neighbour stands, counted from its tip.
SIDES = {"before": -1, "after": 1}


class Answers(NamedTuple):
    """What the paper asks of a tip. `extended` is one of SIDES, or "both"."""

    type: str | None = None
    timing: str | None = None
    standalone: bool | None = None
    extended: str | None = None


class _Step(NamedTuple):
    at: int
    cursor: int
    before: Mapping[str, TipLabel | None]


class Marking:
    """`at` is the sheet in hand, or one past the last, and `cursor` a sentence of it."""

    def __init__(self, sheets: Sequence[Sheet], library: Library, writer: Writer) -> None:
        self.sheets = sheets
        self._library = library
        self._writer = writer
        self._steps: list[_Step] = []
        self.at = self.cursor = 0
        self._turn_to(0)

    @property
    def sheet(self) -> Sheet | None:
        """The review in hand, or None after the last."""
        return self.sheets[self.at] if self.at < len(self.sheets) else None

    def labels(self) -> list[TipLabel | None]:
        """The label of each sentence in hand."""
        return [label_of(self._library, text) for text in self._sentences]

    def made(self) -> list[TipLabel]:
        """The labels that were given so far, and not taken back."""
        texts = {text for step in self._steps for text in step.before}
        return list({label for text in texts if (label := label_of(self._library, text))})

    def move(self, by: int) -> None:
        """Moves the cursor, as far as the review goes."""
        self.cursor = max(0, min(self.cursor + by, len(self._sentences) - 1))

    def sides(self) -> list[str]:
        """The sides on which the sentence in hand has a neighbour."""
        return [s for s, by in SIDES.items() if 0 <= self.cursor + by < len(self._sentences)]

    def mark(self, answers: Answers | None) -> None:
        """Marks the sentence in hand as a tip, or with None as no tip, and moves to the next."""
        kind, timing, standalone, extended = answers or Answers()
        held = self.labels()
        own = held[self.cursor]
        label = self._none(self.cursor)._replace(
            tip=answers is not None,
            type=kind,
            timing=timing,
            standalone=standalone,
            extends=own.extends if own else None,
        )
        changes = []
        for side in self.sides():
            at = self.cursor + SIDES[side]
            neighbour = held[at] or self._none(at)
            extends = _with_side(neighbour.extends, side, extended in (side, "both"))
            if extends != neighbour.extends:
                changes.append(neighbour._replace(extends=extends))
        self._take([*changes, label])
        self.move(1)

    def finish(self) -> None:
        """Marks the sentences that are left as no tips, and turns to the next review."""
        self._take([self._none(at) for at, label in enumerate(self.labels()) if not label])
        self._turn_to(self.at + 1)

    def skip(self) -> None:
        """Turns to the next review, and leaves this one for another time."""
        self._take([])
        self._turn_to(self.at + 1)

    def undo(self) -> bool:
        """Takes the last step back and returns to its place. False if there is none."""
        if not self._steps:
            return False
        step = self._steps[-1]
        self._store(step.before)
        self.at, self.cursor, _ = self._steps.pop()
        return True

    @property
    def _sentences(self) -> tuple[str, ...]:
        return self.sheet.sentences if self.sheet else ()

    def _turn_to(self, at: int) -> None:
        self.at = at
        self.cursor = self.sheet.start if self.sheet else 0

    def _none(self, at: int) -> TipLabel:
        review = self.sheets[self.at].review
        place = review.product, digest_of(review), at + 1
        return TipLabel(self._sentences[at], False, *place, labelled=int(time.time()))

    def _take(self, labels: Sequence[TipLabel]) -> None:
        before = {label.sentence: label_of(self._library, label.sentence) for label in labels}
        self._store({label.sentence: label for label in labels})
        self._steps.append(_Step(self.at, self.cursor, before))

    def _store(self, labels: Mapping[str, TipLabel | None]) -> None:
        with self._writer.transaction() as connection:
            for sentence, label in labels.items():
                if label:
                    put_label(connection, label)
                else:
                    drop_label(connection, sentence)


def _with_side(extends: str | None, side: str, wanted: bool) -> str | None:
    """A sentence between two tips can extend both."""
    sides = [s for s in SIDES if (wanted if s == side else extends in (s, "both"))]
    return "both" if len(sides) == len(SIDES) else next(iter(sides), None)
