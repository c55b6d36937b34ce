"""The questions on which reviewers take sides, as `claims.txt` lists them."""

from pathlib import Path
from typing import NamedTuple

from twocents.paths import read_lines


class Dispute(NamedTuple):
    """Two opposite claims. One that is in brackets is worth showing only against the other."""

    code: str
    good: str
    bad: str
    question: str = "What did you find?"

    def wording(self, good: bool) -> str:
        """What one side says."""
        return (self.good if good else self.bad).strip("()")

    def can_lead(self, good: bool) -> bool:
        """Whether a side may be shown first, or alone."""
        return not (self.good if good else self.bad).startswith("(")


DISPUTES = [
    Dispute(*line.split(" | ")) for line in read_lines(Path(__file__).with_name("claims.txt"))
]
