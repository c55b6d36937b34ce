"""What labels change at once: which tips are shown, in what order, and as what."""

import time
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from twocents.library.edit import digest_of
from twocents.library.store import Library, library_path
from twocents.library.tip_labels import (
    drop_label,
    label_of,
    labels_stamp,
    put_label,
    sentence_digest,
)
from twocents.mining.tips.tip import Tip
from twocents.review import Review, TipLabel
from twocents.text.sentences import sentences


class Verdicts:
    """The user's own labels and, beneath them, those of a `team`'s file."""

    def __init__(self, team: Path | None) -> None:
        self.team = team
        self._library = Library()
        self._seen: tuple[Hashable, Hashable] = None, None

    def version(self) -> Hashable:
        """Changes when the user's labels do, in any process. Cheap enough for every keystroke."""
        if (now := self._library.version()) != self._seen[0]:
            self._seen = now, labels_stamp(self._library)
        return self._seen[1]

    def of(self, text: str) -> TipLabel | None:
        """The label of a tip. Of two sentences, the one that is a tip speaks for both."""
        if whole := self._label(text):
            return whole
        parts = filter(None, map(self._label, sentences(text)))
        return max(parts, key=lambda label: label.tip, default=None)

    def applied(self, tips: Sequence[Tip]) -> tuple[Tip, ...]:
        """Without those that are marked as none, and with the good ones first, as labelled."""
        labelled = [(tip, self.of(tip.text)) for tip in tips]
        good = (
            replace(tip, type=label.type or tip.type, timing=label.timing or tip.timing, good=True)
            for tip, label in labelled
            if label and label.tip
        )
        return *good, *(tip for tip, label in labelled if not label)

    def _label(self, sentence: str) -> TipLabel | None:
        return label_of(self._library, sentence) or self._shared.get(sentence_digest(sentence))

    @cached_property
    def _shared(self) -> dict[int, TipLabel]:
        if not self.team:
            return {}
        from twocents.labels.exchange import by_sentence
        from twocents.labels.table import read_labelled

        return by_sentence(read_labelled(self.team))


def give_verdict(text: str, good: bool, quoted: Review | None) -> TipLabel | None:
    """Labels a shown tip. Returns the label that it had."""
    held = label_of(Library(), text)
    if not held or held.tip != good:
        place = (quoted.product, digest_of(quoted)) if quoted else ("", None)
        label = held or TipLabel(text, good, *place)
        cleared = label._replace(type=None, timing=None, standalone=None)
        restore(text, cleared._replace(tip=good, labelled=int(time.time())))
    return held


def restore(text: str, label: TipLabel | None) -> None:
    """Makes a label, or the lack of one, a text's own."""
    from twocents.library.writer import Writer

    with Writer(library_path()) as writer, writer.transaction() as connection:
        if label:
            put_label(connection, label)
        else:
            drop_label(connection, text)
