"""Reads reviews from any source, with no library. Each reader is imported when it is needed."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import IO, TYPE_CHECKING

from twocents.errors import TwocentsError
from twocents.paths import STDIN
from twocents.review import Review
from twocents.sources.formats import json_files
from twocents.sources.formats.backup import backup_items, is_backup, is_backup_record
from twocents.sources.formats.delimited import delimited_cells, is_table
from twocents.sources.formats.lines import numbered_lines, open_text, whole_text
from twocents.sources.formats.tables import named_rows
from twocents.sources.listing import Listing
from twocents.sources.records import Reading, Row, from_native, from_table
from twocents.sources.report import NoReviewsError, Report
from twocents.sources.request import Request
from twocents.sources.transport.containers import Member, Meter, members
from twocents.sources.transport.locations import files_at, is_url, public, shown

if TYPE_CHECKING:
    from twocents.sources.pages.subject import PageProduct

_HTML = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+|<!--[^>]*+>\s*+)*+"
    r"<(?:!doctype html|html|head|body|meta|script|div|section|article)\b",
    re.I,
)
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "it is an old Excel file, or has a password. Save it as .xlsx or CSV",
    b"%PDF-": "it is a PDF. Copy its text into a .txt file",
    b"{\\rtf": "it is rich text. Save it as plain text",
    b"SQLite format 3": "it is a database. Export its reviews as CSV or JSON Lines",
    b"<?xml": "it is XML. Export its reviews as CSV or JSON",
    **dict.fromkeys(
        (b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a", b"\x28\xb5\x2f\xfd"),
        "only gzip and zip can be opened. Unpack it first",
    ),
}


def read_reviews(
    path: str | Path, product: str | None = None, category: str | None = None
) -> Iterator[Review]:
    """The cleaned reviews of a file, a folder or a glob, in order and with any repeats."""
    files = files_at(str(path))
    if not files:
        raise TwocentsError(f"there is no review file at {path}")
    for file in files:
        items = read_source(file, Request(product=product, category=category), Report())
        yield from (item for item in items if isinstance(item, Review))


def read_source(location: str, request: Request, report: Report) -> Iterator[Review | Listing]:
    """All that a file, a URL or standard input holds. One with nothing usable is an error."""
    reading = Reading(shown(location), public(location), request, report)
    count = 0
    with opened(location, report) as (file, meter):
        for member in members(reading.name, file, meter):
            part = replace(reading, name=member.name)
            try:
                for item in _read_member(member, meter, part):
                    count += 1
                    yield item
            except NoReviewsError as error:
                if member.name == reading.name:
                    raise
                report.pass_over(error)
    if not count and not report.tip_labels:
        raise NoReviewsError(f"{reading.name}: it has no usable review")


@contextmanager
def opened(location: str, report: Report) -> Iterator[tuple[IO[bytes], Meter]]:
    """A source's bytes, and the meter that reports the progress through them."""
    name, size = shown(location), None
    try:
        if location == STDIN:
            file: IO[bytes] = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
        elif is_url(location):
            from twocents.sources.transport.download import Download

            download = Download(location, name)
            file, size = io.BufferedReader(download), download.size
        else:
            file, size = Path(location).open("rb"), Path(location).stat().st_size  # noqa: SIM115
    except OSError as error:
        raise TwocentsError(f"{name}: {error.strerror or error}") from error
    progress = report.progress
    with file:
        yield file, Meter(name, progress and (lambda done: progress(done, size or None)))


def _read_member(member: Member, meter: Meter, reading: Reading) -> Iterator[Review | Listing]:
    if member.head.startswith(b"PK\3\4"):
        return _read_workbook(member, reading)
    if member.head.startswith(b"PAR1"):
        from twocents.sources.formats.parquet import parquet_rows

        return from_table(parquet_rows(member.stream, meter, reading), reading)
    if member.head[257:262] == b"ustar":
        raise NoReviewsError(f"{reading.name}: it is a tar archive. Unpack it first")
    for magic, advice in _UNREADABLE.items():
        if member.head.startswith(magic) and b"<html" not in member.head[:1000]:
            raise NoReviewsError(f"{reading.name}: {advice}")
    return _read_text(member, reading)


def _read_workbook(member: Member, reading: Reading) -> Iterator[Review | Listing]:
    from twocents.sources.formats.spreadsheets import sheets

    for rows, sheet in sheets(member.stream, reading):
        try:
            yield from from_table(rows, sheet)
        except NoReviewsError as error:
            if sheet is reading:
                raise
            reading.report.pass_over(error)


def _read_text(member: Member, reading: Reading) -> Iterator[Review | Listing]:
    start, stream = open_text(member, reading)
    name = member.name.lower().removesuffix(".gz")
    if is_url(member.name) and "?" in name:
        name = name.partition("?")[0].removesuffix(".gz")
    if not start.strip() and len(start) < 1000:
        raise NoReviewsError(f"{reading.name}: it is empty")
    if is_backup(start):
        # Its lines have no limit, as one may carry a whole catalogue's listings.
        return _from_json(json_files.line_rows(enumerate(stream, 1), reading), reading)
    is_markdown = name.endswith((".md", ".markdown"))
    headed = is_markdown and start.lstrip().startswith("#")
    if (json_files.is_json(start) and not headed) or name.endswith((".json", ".jsonl", ".ndjson")):
        if json_files.is_json_lines(start, named=name.endswith((".jsonl", ".ndjson"))):
            rows = json_files.line_rows(numbered_lines(stream, reading), reading)
        else:
            rows = json_files.document_rows(stream, reading)
        return _from_json(rows, reading)
    if not is_markdown and (_HTML.match(start) or name.endswith((".html", ".htm"))):
        return read_page(whole_text(stream, reading), reading)
    if (
        name.endswith((".csv", ".tsv", ".tab", ".psv"))
        or reading.request.columns
        or is_table(start)
    ):
        cells = delimited_cells(start, numbered_lines(stream, reading), reading)
        return from_table(named_rows(cells, reading), reading)
    from twocents.sources.formats.documents import document_rows

    return from_native(document_rows(whole_text(stream, reading), name, reading), reading)


def _from_json(rows: Iterator[Row], reading: Reading) -> Iterator[Review | Listing]:
    first = list(islice(rows, 1))
    read = backup_items if first and is_backup_record(first[0][1]) else from_table
    return read(chain(first, rows), reading)


def read_page(html: str, reading: Reading) -> Iterator[Review]:
    """The reviews of a web page, whether it was saved or is open in a browser."""
    from twocents.sources.pages.saved import page_contents

    product, rows = page_contents(html, reading)
    if not rows:
        raise NoReviewsError(
            f"{reading.name}: the page has no reviews that can be found. If it shows some, copy "
            "them in your browser, and paste them into: twocents corpus add - --product NAME"
        )
    if product.name and not reading.request.product:
        reading.note(f"the page is about '{product.name}'; --product chooses another")
    return from_native(rows, reading)


def describe_page(html: str, reading: Reading) -> "PageProduct":
    """The name, category, breadcrumbs and description of a page's product, reviewed or not."""
    from twocents.sources.pages.saved import page_contents

    return page_contents(html, reading).product
