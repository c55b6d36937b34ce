"""JSON documents that are too large to hold, read with ijson.

A value is built whole until it outgrows `LINE_CHARACTERS`. From then on a list gives up its items
as rows, and the fields that were read so far of each object around it become their context.
"""

import re
from collections.abc import Callable, Generator, Iterator, Mapping
from decimal import Decimal
from io import StringIO
from itertools import count
from typing import Any, TextIO

import ijson

from twocents.sources import limits
from twocents.sources.cleaning import without_stray_bytes
from twocents.sources.formats.nesting import DEPTH_LIMIT, TooDeepError, context_of, record_rows
from twocents.sources.records import Reading, Row

_Context = Callable[[], Mapping[str, object]]
# Stands for a value whose rows were given already.
_GIVEN = object()
# What exports often hold and ijson refuses: Python's NaN, a comma before the last brackets, half
# of an emoji, and control characters within strings.
_NAN = re.compile(rb'":(?<!\\":) ?(?:NaN|-?Infinity)')
_LAST_COMMA = re.compile(rb"\A,(?=\s*[\]}][\s\]}]*\Z)")
_HALF_PAIR = re.compile(rb"\\ud[c-f]..(?<!\\ud[89ab]..\\u....)(?<!\\\\u....)", re.IGNORECASE)
_CONTROLS = bytes.maketrans(bytes(range(32)), b" " * 32)


def streamed_rows(start: str, rest: TextIO, reading: Reading) -> Iterator[Row]:
    """The rows of a document whose start was read already."""
    document = _Document(start, rest, reading)
    try:
        yield from document.rows()
    except TooDeepError:
        raise reading.refuse(f"it is nested too deeply; {DEPTH_LIMIT}") from None
    except (ijson.JSONError, ValueError, ArithmeticError) as error:
        cause = str(error).partition("\n")[0][:100]
        raise reading.refuse(f"broken JSON before line {document.line + 1:,}: {cause}") from None


class _Document:
    """Feeds ijson, and makes rows of its events."""

    def __init__(self, start: str, rest: TextIO, reading: Reading) -> None:
        self.line = 1
        self._reading = reading
        self._pieces = _pieces(start, rest)
        self._numbers = count(1)
        # How many bytes were fed, and how many had been by the last event.
        self._fed = self._parsed = 0
        self._events: Iterator[tuple[str, Any]] = ijson.basic_parse(self, multiple_values=True)

    def read(self, size: int) -> bytes:
        """The next piece for ijson, of whatever size."""
        if self._fed - self._parsed > limits.LINE_CHARACTERS:
            raise ValueError(f"a string is over the limit of {limits.LINE_CHARACTERS:,} characters")
        text = next(self._pieces, "") if size else ""
        self.line += text.count("\n")
        data = (text if text.isascii() else without_stray_bytes(text)).encode(errors="replace")
        self._fed += len(data)
        data = _HALF_PAIR.sub(b"", _NAN.sub(b'":null', _LAST_COMMA.sub(b" ", data)))
        return data.translate(_CONTROLS)

    def rows(self) -> Iterator[Row]:
        for event, value in self._events:
            value = yield from self._value(event, value, dict, 0)
            if value is not _GIVEN:
                yield from self._given([value], {})

    def _value(
        self, event: str, value: Any, context: _Context, depth: int
    ) -> Generator[Row, None, object]:
        self._parsed = self._fed
        if depth > limits.JSON_DEPTH:
            raise TooDeepError
        if event == "start_array":
            return (yield from self._list(context, depth + 1))
        if event == "start_map":
            return (yield from self._object(context, depth + 1))
        return float(value) if type(value) is Decimal else value

    def _list(self, context: _Context, depth: int) -> Generator[Row, None, object]:
        start, items, around = self._fed, [], None
        for event, value in self._events:
            if event == "end_array":
                break
            items.append((yield from self._value(event, value, context, depth)))
            if items[-1] is _GIVEN or self._fed - start > limits.LINE_CHARACTERS:
                around = context() if around is None else around
                yield from self._given([item for item in items if item is not _GIVEN], around)
                items.clear()
        return items if around is None else _GIVEN

    def _object(self, context: _Context, depth: int) -> Generator[Row, None, object]:
        fields: dict[str, object] = {}
        given = False

        def within() -> Mapping[str, object]:
            return {**context(), **context_of(fields)}

        for event, name in self._events:
            if event == "end_map":
                break
            value = yield from self._value(*next(self._events), within, depth)
            if value is _GIVEN:
                given = True
            else:
                fields[name] = value
        return _GIVEN if given else fields

    def _given(self, values: list[object], context: Mapping[str, object]) -> Iterator[Row]:
        for value in values:
            record = {"text": value} if isinstance(value, str) else value
            yield from record_rows(f"item {next(self._numbers)}", record, context, self._reading)


def _pieces(start: str, rest: TextIO) -> Iterator[str]:
    """The text, cut before commas so that nothing which `read` mends is cut in two."""
    size, held = limits.LINE_CHARACTERS // 64 + 1, ""
    for stream in (StringIO(start), rest):
        while more := stream.read(size):
            held += more
            cut = len(held) if len(held) > 8 * size else max(0, held.rfind(","))
            if cut:
                yield held[:cut]
                held = held[cut:]
    yield held
