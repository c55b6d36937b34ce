"""Reads sources into a library."""

from collections.abc import Iterable
from pathlib import Path

from twocents.index.writer import Added, Writer
from twocents.settings.model import CorpusEntry
from twocents.sources.reading import read_source
from twocents.sources.report import Report


def follow_files(
    path: Path, changed: Iterable[tuple[str, CorpusEntry, str]], gone: Iterable[str]
) -> None:
    """Makes a corpus's cache agree with its files. Each changed one comes with its new stamp."""
    with Writer(path) as writer:
        for location in gone:
            writer.remove_source(location)
        for location, entry, stamp in changed:
            report = Report()
            writer.add(location, read_source(location, entry, report), Added(), replace=True)
            writer.note(location, stamp, report.problems)
