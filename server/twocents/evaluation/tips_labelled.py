"""Reads sentences that are labelled as tips or not, from a table with a header."""

import csv
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from twocents.errors import TwocentsError
from twocents.sources.containers import Meter, members
from twocents.text.decoding import decode
from twocents.tips.filter import normalise
from twocents.tips.tip import TIMINGS, TYPES, plain_name

_T = TypeVar("_T")

_MOST_MEGABYTES = 200
_SEPARATORS = "\t,;|"
_LINES_ABOVE_HEADER = 50
_BARE_QUOTE = re.compile(r'(?<!\t )(?<=[^\t"])"(?! *[\t\n]|"| *\Z)')
_COLUMNS = {"text": "sentence", "label": "tip", "is tip": "tip", "tip type": "type"}
_TRUTHS = {
    **dict.fromkeys(("1", "1.0", "1,0", "yes", "y", "true", "tip"), True),
    **dict.fromkeys(("0", "0.0", "0,0", "no", "n", "false", "non tip"), False),
}
_TYPES = {name: name for name in TYPES}
_TIMINGS = {name + rest: name for name in TIMINGS for rest in ("", " purchase")}


@dataclass(frozen=True, slots=True)
class Labelled:
    """A normalised sentence and its labels. Only a tip has a type, a timing or `standalone`."""

    sentence: str
    tip: bool
    type: str | None = None
    timing: str | None = None
    standalone: bool | None = None
    review: str = ""


def read_labelled(path: Path) -> list[Labelled]:
    """The rows of a CSV or TSV file, which may be compressed. A bad label is an error."""
    rows = []
    with path.open("rb") as file:
        for member in members(str(path), file, Meter(str(path))):
            data = member.stream.read(_MOST_MEGABYTES * 2**20 + 1)
            if len(data) > _MOST_MEGABYTES * 2**20:
                raise TwocentsError(f"{member.name}: over {_MOST_MEGABYTES} MB, which is the limit")
            rows += _rows(member.name, list(io.StringIO(decode(data), newline=None)))
    return rows


def _rows(name: str, lines: list[str]) -> list[Labelled]:
    start, separator, header = _header(name, lines)
    below = lines[start:]
    # Files that are separated by tabs often quote nothing, and mean every quote.
    bare = separator == "\t" and any(map(_BARE_QUOTE.search, below))
    reader = csv.reader(
        below,
        delimiter=separator,
        quoting=csv.QUOTE_NONE if bare else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
    )
    rows = []
    try:
        for row in reader:
            if any(map(str.strip, row[len(header) :])):
                raise ValueError(f"more cells than columns. Put quotes around a '{separator}'")
            if any(map(str.strip, row)):
                rows.append(_labelled(dict(zip(header, row, strict=False))))
    except (ValueError, csv.Error) as error:
        raise TwocentsError(f"{name}:{start + reader.line_num}: {error}") from error
    return rows


def _header(name: str, lines: list[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:_LINES_ABOVE_HEADER], 1):
        for separator in _SEPARATORS:
            names = [plain_name(cell.strip().strip('"')) for cell in line.split(separator)]
            header = [n if _COLUMNS.get(n) in names else _COLUMNS.get(n, n) for n in names]
            if {"sentence", "tip"} <= set(header):
                if repeated := {n for n in ("sentence", "tip") if header.count(n) > 1}:
                    raise TwocentsError(f"{name}:{number}: two columns are '{min(repeated)}'")
                return number, separator, header
    raise TwocentsError(f"{name}: no header with the columns 'sentence' and 'tip'")


def _labelled(cells: Mapping[str, str]) -> Labelled:
    sentence, review = normalise(cells.get("sentence", "")), cells.get("review id", "")
    tip = _value(cells, "tip", _TRUTHS)
    if tip is None or not sentence:
        raise ValueError(f"'{'tip' if sentence else 'sentence'}' is empty")
    if not tip:
        return Labelled(sentence, False, review=review)
    kind, timing = _value(cells, "type", _TYPES), _value(cells, "timing", _TIMINGS)
    return Labelled(sentence, True, kind, timing, _value(cells, "standalone", _TRUTHS), review)


def _value(cells: Mapping[str, str], column: str, known: Mapping[str, _T]) -> _T | None:
    written = plain_name(cells.get(column, ""))
    if written and written not in known:
        allowed = "1, 0" if known is _TRUTHS else ", ".join(map(str, dict.fromkeys(known.values())))
        raise ValueError(f"'{column}' is '{cells[column][:40]}', not one of: {allowed}")
    return known.get(written)
