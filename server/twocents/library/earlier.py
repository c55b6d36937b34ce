"""Recognises a newer export of the same reviews under another name."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from twocents.library.edit import Run
from twocents.library.writer import Writer
from twocents.paths import STDIN

# With unlike names, a newer export has at least this much of the earlier one.
_SHARED = 0.25
_NUMBERING = re.compile(r"[\W\d_]+|copy")


class Earlier(NamedTuple):
    """A source that a `newer` one seems to follow, and how many of its reviews that one lacks."""

    location: str
    newer: str
    lacking: int


def earlier_exports(
    location: str, run: Run, writer: Writer, together: Collection[str]
) -> Iterator[Earlier]:
    """What a source that was just read follows. Of those added `together`, file times tell."""
    asked = """SELECT s.id, s.location, count(*), (SELECT count(*) FROM copies WHERE source = s.id)
        FROM copies c JOIN copies o ON o.review = c.review AND o.source != c.source
        JOIN sources s ON s.id = o.source
        WHERE c.source = ? AND c.run = ? AND NOT s.is_draft AND s.location != ? GROUP BY s.id"""
    for row, other, shared, total in writer.rows(asked, run.source, run.number, STDIN):
        earlier, newer = other, location
        if other in together and _modified(other) > _modified(location):
            earlier, newer = location, other
            ((total,),) = writer.rows("SELECT count(*) FROM copies WHERE source = ?", run.source)
        elif other not in together and row > run.source:
            continue
        if shared < total and (shared >= _SHARED * total or _stem(other) == _stem(location)):
            yield Earlier(earlier, newer, total - shared)


def _stem(location: str) -> str:
    """What "export.csv", "export (1).csv" and "export-2026-05.csv" have in common."""
    return _NUMBERING.sub("", PurePath(location).name.lower())


def _modified(location: str) -> float:
    try:
        return Path(location).stat().st_mtime
    except OSError:
        return 0
