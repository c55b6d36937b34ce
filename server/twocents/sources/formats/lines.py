"""A file's text, line by line or whole, within the limits on each."""

import io
import re
from collections.abc import Iterator
from typing import TextIO

from twocents.files import encoding_of
from twocents.sources import limits
from twocents.sources.records import Reading
from twocents.sources.report import NoReviewsError
from twocents.sources.transport.containers import HEAD_BYTES, Member

# Data that was copied from a chat or a README comes between fences.
FENCE = re.compile(r"```\w*+\s*+")


def open_text(member: Member, reading: Reading) -> tuple[str, TextIO]:
    """The start of a file's text, and a stream of all of it."""
    head = member.head
    if len(head) == HEAD_BYTES:
        # The cut must not fall within a character.
        head = head.rstrip(bytes(range(0x80, 0x100))) or head
    encoding = encoding_of(head)
    if encoding is None:
        raise NoReviewsError(f"{reading.name}: it is not text, or a format that can be read")
    # Cleaning mends a stray byte in the cell that it is in.
    errors = "replace" if encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"
    encoding = "utf-8-sig" if encoding == "utf-8" else encoding
    start = io.TextIOWrapper(io.BytesIO(head), encoding, errors).read()
    start = start.lstrip("\ufeff")
    fence = FENCE.match(start)
    return start[fence.end() if fence else 0 :], io.TextIOWrapper(member.stream, encoding, errors)


def numbered_lines(stream: TextIO, reading: Reading) -> Iterator[tuple[int, str]]:
    """Each line with its end. One that is too long is reported and skipped."""
    number = 0
    while line := stream.readline(limits.LINE_CHARACTERS):
        number += 1
        length = len(line)
        if length < limits.LINE_CHARACTERS:
            # Files that were run together have a byte-order mark at each join.
            line = line.lstrip("\ufeff")
            yield number, "\n" if line[:1] == "`" and FENCE.fullmatch(line) else line
            continue
        limit = f"the limit is {limits.LINE_CHARACTERS:,} characters"
        while line and line[-1] != "\n":
            length += len(line := stream.readline(limits.LINE_CHARACTERS))
            if length > limits.ENDLESS_LINE_CHARACTERS:
                raise reading.refuse(f"line {number} is far too long; {limit}")
        reading.skip(number, "line too long", limit)


def whole_text(stream: TextIO, reading: Reading) -> str:
    """All of a document."""
    text = stream.read(limits.DOCUMENT_CHARACTERS + 1)
    if len(text) > limits.DOCUMENT_CHARACTERS or text.count("\n") > limits.DOCUMENT_LINES:
        raise reading.refuse(
            f"it has over {limits.DOCUMENT_CHARACTERS:,} characters or {limits.DOCUMENT_LINES:,} "
            "lines, the limit for a page or plain text. CSV and JSON have no such limit"
        )
    return text.lstrip("\ufeff")
