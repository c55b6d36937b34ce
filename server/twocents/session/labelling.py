"""A panel's "good tip" and "not a tip", and taking them back."""

import asyncio
from collections.abc import Callable

from twocents.errors import TwocentsError
from twocents.labels.verdicts import give_verdict, restore
from twocents.output import printable
from twocents.review import Review, TipLabel
from twocents.session.document import Document, Snapshot
from twocents.text.sentences import sentences


class Labelling:
    """Writes in a thread, since an import may be holding the library."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._writing = asyncio.Lock()
        self._before: list[tuple[str, TipLabel | None]] = []

    async def give(self, document: Document | None, shown: str, *, good: bool) -> None:
        """Only a tip that is on offer is labelled, so a client cannot store a draft's words."""
        tips = (*(document.tips.own or ()), *(document.tips.category or ())) if document else ()
        text = next((tip.text for tip in tips if printable(tip.text) == shown), None)
        if not (document and document.snapshot and text):
            raise TwocentsError("That tip is no longer shown.")
        quoted = _quoted(text, document.snapshot)
        async with self._writing:
            self._before.append((text, await asyncio.to_thread(give_verdict, text, good, quoted)))
        self._on_change()

    async def undo(self) -> None:
        """Takes back the last label that was given here."""
        async with self._writing:
            if not self._before:
                raise TwocentsError("There is no tip's label to take back.")
            await asyncio.to_thread(restore, *self._before[-1])
            self._before.pop()
        self._on_change()


def _quoted(text: str, snapshot: Snapshot) -> Review | None:
    """The review that a tip comes from. Erasing that review then erases the label too."""
    workspace, subject = snapshot.workspace, snapshot.assessment.subject
    for product in (*subject.products, *workspace.peers(subject)):
        if found := workspace.library.matching(sentences(text), product.id):
            return found[0]
    return None
