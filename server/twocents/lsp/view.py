"""A snapshot as the features read it: with the protocol's positions."""

from dataclasses import dataclass

from twocents.lsp.positions import Positions
from twocents.session.document import Snapshot


@dataclass(frozen=True)
class View(Snapshot):
    """`positions` counts in the encoding that was agreed with the editor."""

    positions: Positions

    @classmethod
    def of(cls, snapshot: Snapshot, encoding: str) -> "View":
        """The view of a snapshot."""
        return cls(**vars(snapshot), positions=Positions(snapshot.draft.text, encoding))
