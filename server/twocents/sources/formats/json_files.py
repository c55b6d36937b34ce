"""JSON Lines, and JSON documents of any size."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import TextIO

from twocents.errors import TwocentsError
from twocents.sources import limits
from twocents.sources.formats.nesting import TooDeepError, context_of, rows_in
from twocents.sources.records import Reading, Row

# Not strict, as scrapers leave tabs and line breaks within strings.
_DECODER = json.JSONDecoder(strict=False)
_GAP = re.compile(r"(?:\s++|(?://|#|```)[^\n]*+)*+")
_OPEN_ENDED = re.compile(r"^\s*+\[|[\[{]\s*+(?:$|//)")
_LINES_LOOKED_AT = 20
_TOO_DEEP = f"the limit is {limits.JSON_DEPTH} levels"


def is_json(start: str) -> bool:
    """Whether a text opens as JSON does."""
    return bool(re.match(r"""\s*+(?:\{\s*+["'}]|\[\s*+[{\["\]])""", start))


def is_json_lines(start: str) -> bool:
    """Whether a text has a record on each line, even if some are broken."""
    lines = [line for line in start.split("\n", 200)[:200] if line.strip()][:_LINES_LOOKED_AT]
    if not lines or _OPEN_ENDED.search(lines[0]):
        return False
    whole = sum(line.lstrip()[0] == "{" and line.rstrip(" \t,")[-1] == "}" for line in lines)
    return whole > 0 and (2 * whole >= len(lines) or lines[0].rstrip().endswith("}"))


def line_rows(lines: Iterable[tuple[int, str]], reading: Reading) -> Iterator[Row]:
    """The rows of JSON Lines. A broken line is reported and skipped."""
    for number, line in lines:
        try:
            values = _values(line)
        except RecursionError:
            reading.skip(number, "nested too deeply", _TOO_DEEP)
        except ValueError as error:
            at = f"{error.msg}, column {error.colno}" if hasattr(error, "msg") else "a huge number"  # type: ignore[attr-defined]
            reading.skip(number, "broken JSON", at)
        else:
            for value in values:
                yield from _rows(number, value, {}, reading)


def _values(line: str) -> list[object]:
    """Usually one, but files that were run together may lack a line break."""
    values, at, line = [], 0, line.strip()
    if line.startswith(("//", "#")):
        return []
    if line.endswith((",}", ", }")):
        line = line[:-1].rstrip(", ") + "}"
    if line.startswith("{'") and len(line) <= limits.REVIEW_CHARACTERS:
        # Amazon's 2014 files hold Python's own spelling of each record.
        with warnings.catch_warnings(action="ignore"):
            try:
                return [ast.literal_eval(line)]
            except (ValueError, SyntaxError, TypeError, MemoryError):
                pass
    while at < len(line):
        value, at = _DECODER.raw_decode(line, at)
        values.append(value)
        while at < len(line) and line[at] in ", \t\ufeff":
            at += 1
    return values


def _rows(
    line: int, value: object, context: Mapping[str, object], reading: Reading
) -> Iterator[Row]:
    try:
        rows = list(rows_in(value, context))
    except TooDeepError:
        reading.skip(line, "nested too deeply", _TOO_DEEP)
        return
    if not rows and not isinstance(value, dict | list):
        reading.skip(line, "not a record")
    for number, row in enumerate(rows, 1):
        yield line if len(rows) == 1 else f"{line}, record {number}", row


def document_rows(stream: TextIO, reading: Reading) -> Iterator[Row]:
    """The rows of a JSON document. Values too large to hold are read a member at a time."""
    document = _Document(stream, reading)
    while document.peek():
        yield from document.rows({}, 0)
        document.take(",")


class _Document:
    """A window on the text, which holds at least one whole record."""

    def __init__(self, stream: TextIO, reading: Reading) -> None:
        self._stream, self._reading = stream, reading
        self._text, self._at, self._ended = "", 0, False
        self._line, self._counted = 1, 0
        self._sloppy = False

    def peek(self) -> str:
        while True:
            if not self._ended and len(self._text) - self._at < limits.LINE_CHARACTERS:
                self._line, self._counted = self._place(), 0
                more = self._stream.read(limits.LINE_CHARACTERS)
                self._text, self._at, self._ended = self._text[self._at :] + more, 0, not more
                continue
            gap = _GAP.match(self._text, self._at)
            if not gap or gap.end() == self._at:
                return self._text[self._at : self._at + 1]
            self._at = gap.end()

    def take(self, mark: str) -> bool:
        found = self.peek() == mark
        self._at += found
        return found

    def rows(self, context: Mapping[str, object], depth: int) -> Iterator[Row]:
        opening, line = self.peek(), self._place()
        # The outermost list is always walked, so that each record has a line number.
        if depth or opening != "[":
            whole, value = self._value()
            if whole:
                if isinstance(value, str) and depth:
                    value = {"text": value}
                yield from _rows(line, value, context, self._reading)
                return
        yield from self._walk(context, depth)

    def _walk(self, context: Mapping[str, object], depth: int) -> Iterator[Row]:
        if depth >= limits.JSON_DEPTH:
            raise self._reading.refuse(f"it is nested too deeply; {_TOO_DEEP}")
        line = self._place()
        if self.take("["):
            for _ in self._members("]"):
                yield from self.rows(context, depth + 1)
            return
        self.take("{")
        held: dict[str, object] = {}
        walked = False
        for _ in self._members("}"):
            key = self._key()
            whole, value = self._value()
            if whole:
                held[key] = value
            else:
                walked = True
                yield from self._walk({**context, **context_of(held)}, depth + 1)
        if not walked:
            yield from _rows(line, held, context, self._reading)

    def _key(self) -> str:
        if self.peek() != '"':
            raise self._broken("Expecting a name in double quotes")
        key = str(self._value()[1])
        if not self.take(":"):
            raise self._broken("Expecting ':'")
        return key

    def _by_hand(self, depth: int) -> object:
        """A value with the comments and last commas that people type, or the place of its fault."""
        if depth >= limits.JSON_DEPTH:
            raise self._reading.refuse(f"it is nested too deeply; {_TOO_DEEP}")
        if self.take("["):
            return [self._by_hand(depth + 1) for _ in self._members("]")]
        if self.take("{"):
            return {self._key(): self._by_hand(depth + 1) for _ in self._members("}")}
        return self._value()[1]

    def _members(self, closing: str) -> Iterator[None]:
        while not self.take(closing):
            yield
            if not self.take(",") and self.peek() != closing:
                raise self._broken(f"Expecting ',' or '{closing}'")

    def _value(self) -> tuple[bool, object]:
        """The next value, or False if it is a list or an object that must be walked."""
        opening = self.peek()
        if self._sloppy and opening in ("[", "{"):
            return True, self._by_hand(0)
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except (RecursionError, ValueError) as error:
            if opening in ("[", "{"):
                # With the whole file in view, size is not the trouble.
                self._sloppy = self._ended
                return self._value() if self._sloppy else (False, None)
            if opening == '"' and not self._ended:
                limit = f"a string is over the limit of {limits.LINE_CHARACTERS:,} characters"
                raise self._broken(limit) from error
            raise self._broken(getattr(error, "msg", "a huge number")) from error
        return True, value

    def _place(self) -> int:
        self._line += self._text.count("\n", self._counted, self._at)
        self._counted = self._at
        return self._line

    def _broken(self, cause: str) -> TwocentsError:
        cause = cause if self.peek() else "the file is cut short"
        column = self._at - self._text.rfind("\n", 0, self._at)
        return TwocentsError(f"{self._reading.name}:{self._place()}:{column}: broken JSON: {cause}")
