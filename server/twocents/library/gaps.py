"""Whether a source was read whole, so that what it now lacks is really gone from it.

A row that cannot be read is always a gap. A file or sheet within it that gives no review, and a
table that ends within a line, are only signs of one: they count if the source had fewer before.
"""

import os
from collections import Counter
from contextlib import suppress
from pathlib import Path

from twocents.library.edit import Run
from twocents.library.writer import Writer
from twocents.sources.columns.status import UNPUBLISHED
from twocents.sources.report import Report
from twocents.text.phrasing import counted

# These rows were understood, and hold no published review.
_UNDERSTOOD = ("no text", UNPUBLISHED)
_TABLES = (".csv", ".tsv", ".tab", ".psv")


class Gaps:
    """Watches one reading of a source, from before its first row."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._skipped = Counter(report.skipped)
        self._passed_over = report.passed_over

    def cause(self, location: str, run: Run, writer: Writer, *, lacks: bool) -> str:
        """Why the reading that has ended may be partial, or "". It `lacks` earlier reviews."""
        skipped = self._report.skipped - self._skipped
        unread = sum(count for cause, count in skipped.items() if cause not in _UNDERSTOOD)
        parts, cut = self._report.passed_over - self._passed_over, _ends_within_a_line(location)
        ((before,),) = writer.rows("SELECT gaps FROM sources WHERE id = ?", run.source)
        if parts + cut > before and lacks:
            if not unread:
                return (
                    "a part of it gave no review" if parts else "it ends within a line, as if cut"
                )
        elif parts + cut != before:
            with writer.transaction() as connection:
                asked = "UPDATE sources SET gaps = ? WHERE id = ?"
                connection.execute(asked, (parts + cut, run.source))
        return f"{counted(unread, 'row')} could not be read" if unread else ""


def _ends_within_a_line(location: str) -> bool:
    with suppress(OSError):
        if location.lower().endswith(_TABLES) and Path(location).is_file():
            with Path(location).open("rb") as file:
                file.seek(-4, os.SEEK_END)
                return not file.read().rstrip(b"\0\x1a").endswith((b"\n", b"\r"))
    return False
