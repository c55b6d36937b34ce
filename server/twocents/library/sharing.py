"""Refreshes a team's export: merges a library into the file, which never shrinks unasked."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from twocents.errors import TwocentsError
from twocents.files import replacing
from twocents.library.clashes import Clashes
from twocents.library.database import locked
from twocents.library.exporting import export, reviews_of
from twocents.library.own_posts import OwnPosts
from twocents.library.store import Library, library_path
from twocents.library.writer import Added, Writer
from twocents.review import Review
from twocents.sources.columns.roles import NATIVE
from twocents.sources.formats.backup import is_backup
from twocents.sources.formats.json_files import line_rows
from twocents.sources.formats.lines import numbered_lines, open_text
from twocents.sources.reading import opened
from twocents.sources.records import Reading, from_native
from twocents.sources.redaction import redact
from twocents.sources.report import Report
from twocents.sources.request import Request
from twocents.sources.transport.containers import members

_LEFT = "The file was left as it is"


class Refreshed(NamedTuple):
    """How many reviews the file has, gained and lost, and how many only it has."""

    total: int
    added: int
    removed: int
    others: int
    notes: list[str]


def refresh(
    library: Library,
    path: Path,
    product_ids: Sequence[str] | None = None,
    *,
    replace: bool = False,
    dry_run: bool = False,
    site: Path | None = None,
) -> Refreshed:
    """Writes the file whole or not at all, with no contacts, and no sources but `site`'s posts.

    It keeps the reviews that only the file has, unless asked to `replace` them.
    """
    if path.suffix.lower() not in (".jsonl", ".ndjson"):
        raise TwocentsError(f"{path}: an export's name must end in .jsonl")
    if library.is_empty():
        raise TwocentsError("there are no past reviews to export")
    theirs, ours, clashes = Added(), Added(), Clashes()
    posts = OwnPosts(path.resolve().parent, site)
    with locked(library_path().with_name("export")), tempfile.TemporaryDirectory() as folder:
        # A library of the two merges them by the rules that any other does.
        scratch = Path(folder, "merged.sqlite")
        with Writer(scratch, scratch=True) as writer:
            exported = map(redact, _exported(path))
            writer.add("file", (posts.noted(review, exported=True) for review in exported), theirs)
            reviews = map(posts.noted, map(redact, reviews_of(library, product_ids)))
            writer.add("library", reviews, ours, clashes=clashes)
            ((others,),) = writer.rows(
                """SELECT count(*) FROM reviews r WHERE NOT EXISTS (SELECT 1 FROM copies
                JOIN sources ON id = source WHERE review = r.id AND location = 'library')"""
            )
            removed = writer.remove_source("file") if replace else 0
        if not dry_run:
            with closing(Library(scratch)) as merged, replacing(path) as file:
                export(merged, file, posts=posts)
    total = theirs.added + ours.added - removed
    return Refreshed(total, ours.added, removed, others - removed, clashes.notes)


def _exported(path: Path) -> Iterator[Review]:
    """The reviews of an export. Anything in it that could not be written back is an error."""
    if not path.exists() or not path.stat().st_size:
        return
    report = Report()
    reading = Reading(str(path), str(path.resolve()), Request(), report)
    with opened(str(path), report) as (file, meter):
        for member in members(str(path), file, meter):
            start, stream = open_text(member, reading)
            if is_backup(start):
                raise reading.refuse("it is a backup, and was left as it is. Name another file")
            for place, row in line_rows(numbered_lines(stream, reading), reading):
                if "product" not in row or not row.keys() <= NATIVE:
                    raise TwocentsError(f"{path}:{place}: this is no line of an export. {_LEFT}")
                yield from from_native([(place, row)], reading)
    if report.problems:
        raise TwocentsError(f"{report.problems[0].replace('skipped, ', '', 1)}. {_LEFT}")
