"""JSON Lines, and JSON documents of any size."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TextIO

from twocents.errors import TwocentsError
from twocents.sources import limits
from twocents.sources.formats.nesting import DEPTH_LIMIT, record_rows
from twocents.sources.records import Reading, Row

# Not strict, as scrapers leave tabs and line breaks within strings.
_DECODER = json.JSONDecoder(strict=False)
# What may stand between records: commas, comments and Markdown's fences.
_GAP = re.compile(r"(?:[\s,\ufeff]++|(?://|#|```)[^\n]*+|/\*(?s:.*?)\*/)*+")
# Where strict JSON stops at a comment, a last comma, a single quote or a bare name.
_TYPED = re.compile(r"[/,'\]}]|\w+\s*:")
# json5 takes four seconds over this many characters, so longer values have to be strict JSON.
_LONGEST_TYPED = 1_000_000
_RECORD = re.compile(r"""(?:\[\s*+)?\{\s*+"[^"\n]++"\s*+:""")
_OPEN_ENDED = re.compile(r"^\s*+\[|[\[{]\s*+(?:$|//)")
_PACKED = re.compile(r"""\[?\{["']|\[["']|\[\]$""")
_LINES_LOOKED_AT = 20


def is_json(start: str) -> bool:
    """Whether a text opens as JSON does, or with comments and then a record."""
    plain = re.match(r"""\s*+(?:\{\s*+["'}]|\[\s*+[{\["\]])""", start)
    return bool(plain or _RECORD.match(start, _after_gap(start, 0)))


def is_json_lines(start: str, *, named: bool) -> bool:
    """Whether a text has a record on each line, even if some are broken. Its name may say so."""
    start = start[_after_gap(start, 0) :]
    if named and start.split(None, 1)[:1] != ["{"] and not start.startswith("["):
        return True
    lines = [line for line in start.split("\n", 200)[:200] if line.strip()][:_LINES_LOOKED_AT]
    if not lines or _OPEN_ENDED.search(lines[0]):
        return False
    whole = sum(line.lstrip()[0] == "{" and line.rstrip(" \t,")[-1] == "}" for line in lines)
    return whole > 0 and (2 * whole >= len(lines) or lines[0].rstrip().endswith("}"))


def line_rows(lines: Iterable[tuple[int, str]], reading: Reading) -> Iterator[Row]:
    """The rows of JSON Lines. A broken line is reported and skipped."""
    for number, line in lines:
        try:
            values = _line_values(line.strip())
        except RecursionError:
            reading.skip(number, "nested too deeply", DEPTH_LIMIT)
        except json.JSONDecodeError as error:
            reading.skip(number, "broken JSON", f"{error.msg}, column {error.colno}")
        else:
            for value in values:
                yield from record_rows(number, value, {}, reading)


def document_rows(stream: TextIO, reading: Reading) -> Iterator[Row]:
    """The rows of a JSON document, or of several in a row. A large one is streamed."""
    text = stream.read(limits.LINE_CHARACTERS + 1)
    if len(text) > limits.LINE_CHARACTERS:
        from twocents.sources.formats.json_stream import streamed_rows

        yield from streamed_rows(text, stream, reading)
        return
    line, counted = 1, 0
    try:
        for start, value in _records(text):
            line += text.count("\n", counted, counted := start)
            yield from record_rows(line, value, {}, reading)
    except RecursionError:
        raise reading.refuse(f"it is nested too deeply; {DEPTH_LIMIT}") from None
    except json.JSONDecodeError as error:
        cause = error.msg if text[error.pos :].strip() else "the file is cut short"
        place = f"{reading.name}:{error.lineno}:{error.colno}"
        raise TwocentsError(f"{place}: broken JSON: {cause}") from None


def packed_value(cell: object) -> object:
    """The record or the list that a table's cell spells out, or None."""
    if isinstance(cell, str) and _PACKED.match(cell):
        with suppress(RecursionError, json.JSONDecodeError):
            return _line_values(cell)[0]
    return None


def _line_values(line: str) -> list[object]:
    """Usually one, but files that were run together may lack a line break."""
    if line.startswith(("{'", "[{'", "['")) and len(line) <= _LONGEST_TYPED:
        # Amazon's 2014 files hold Python's own spelling of each record.
        with (
            warnings.catch_warnings(action="ignore"),
            suppress(ValueError, SyntaxError, TypeError, MemoryError),
        ):
            return [ast.literal_eval(line)]
    values, at = [], 0
    while (at := _after_gap(line, at)) < len(line):
        value, at = _value(line, at)
        values.append(value)
    return values


def _records(text: str) -> Iterator[tuple[int, object]]:
    """Each value and its offset. The items of an outermost list come singly, with their own."""
    at, in_list = 0, False
    while (at := _after_gap(text, at)) < len(text) or in_list:
        if text.startswith("]" if in_list else "[", at):
            at, in_list = at + 1, not in_list
        else:
            value, end = _value(text, at)
            yield at, {"text": value} if in_list and isinstance(value, str) else value
            at = end


def _after_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _value(text: str, at: int) -> tuple[object, int]:
    """The value at an offset and its end, even with the comments and commas that people type."""
    try:
        return _DECODER.raw_decode(text, at)
    except json.JSONDecodeError as error:
        # JSON5 is slow, and cannot mend what is cut short.
        if not _TYPED.match(text, error.pos) or error.msg.startswith("Unterminated"):
            raise
        import json5

        typed = text[at : at + _LONGEST_TYPED]
        value, fault, length = json5.parse(typed, strict=False, consume_trailing=False)
        if not fault:
            return value, at + length
        if error.pos < at + length < at + _LONGEST_TYPED:
            raise json.JSONDecodeError("Unexpected character", text, at + length) from None
        raise
    except ValueError:
        raise json.JSONDecodeError("a huge number", text, at) from None
