"""Reads sentences that are labelled as tips or not, from a table with a header."""

import io
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from twocents.errors import TwocentsError
from twocents.files import read_whole
from twocents.mining.tips.filter import normalise
from twocents.mining.tips.tip import TIMINGS, TYPES, plain_name
from twocents.sources.formats.delimited import delimited_cells
from twocents.sources.formats.lines import numbered_lines, open_text
from twocents.sources.formats.tables import named_rows
from twocents.sources.reading import opened
from twocents.sources.records import Reading, Row
from twocents.sources.report import Report
from twocents.sources.request import Request
from twocents.sources.transport.containers import members

_T = TypeVar("_T")

_NEEDED = ("sentence", "tip")
_ALIASES = {"text": "sentence", "label": "tip", "is tip": "tip", "tip type": "type"}
# Naming the columns makes a row that holds them the header.
_REQUEST = Request(tuple((name, name) for name in (*_NEEDED, *_ALIASES)))
_TRUTHS = {
    **dict.fromkeys(("1", "1.0", "1,0", "yes", "y", "true", "tip"), True),
    **dict.fromkeys(("0", "0.0", "0,0", "no", "n", "false", "non tip"), False),
}
_TYPES = {name: name for name in TYPES}
_TIMINGS = {name + rest: name for name in TIMINGS for rest in ("", " purchase")}
_SIDES = {side: side for side in ("before", "after", "both")}
# What `labels export` puts before a cell that a spreadsheet would run.
_GUARD = re.compile(r"\A'(?='*[-=+@])")


@dataclass(frozen=True, slots=True)
class Labelled:
    """A normalised sentence and its labels. Only a tip has a type, a timing or `standalone`.

    `extends` is set on a tip's neighbour, and says on which side of the tip that stands.
    """

    sentence: str
    tip: bool
    type: str | None = None
    timing: str | None = None
    standalone: bool | None = None
    review: str = ""
    product: str = ""
    position: int | None = None
    extends: str | None = None
    helpful: int | None = None
    # The sentence as the file spells it.
    written: str = field(default="", compare=False)


def read_labelled(path: Path) -> list[Labelled]:
    """The rows of a CSV or TSV file, which may be compressed. A bad row is an error."""
    report = Report()
    rows: list[Labelled] = []
    with opened(str(path), report) as (file, meter):
        for member in members(str(path), file, meter):
            reading = Reading(member.name, str(path), _REQUEST, report)
            whole = io.BytesIO(read_whole(member.stream, member.name))
            start, stream = open_text(member._replace(stream=whole), reading)
            cells = delimited_cells(start, numbered_lines(stream, reading), reading)
            rows += _rows(named_rows(cells, reading), reading)
    if report.problems:
        raise TwocentsError(report.problems[0].replace("skipped, ", "", 1))
    if not rows:
        raise TwocentsError(f"{path}: it has no labelled row")
    return rows


def _rows(table: Iterator[Row], reading: Reading) -> Iterator[Labelled]:
    for number, row in table:
        names = _meanings(tuple(row))
        if set(names).isdisjoint(_NEEDED):
            raise reading.refuse("no header with the columns 'sentence' and 'tip'")
        if repeated := [name for name in _NEEDED if names.count(name) > 1]:
            raise reading.refuse(f"two columns are '{repeated[0]}'")
        try:
            yield _labelled(dict(zip(names, map(str, row.values()), strict=True)))
        except ValueError as error:
            raise TwocentsError(f"{reading.name}:{number}: {error}") from error


@lru_cache(16)
def _meanings(columns: tuple[str, ...]) -> list[str]:
    """An alias counts only where the name that it stands for is absent."""
    # The second of two columns with one name has its number after it.
    names = [plain_name(re.sub(r" \(\d+\)$", "", column)) for column in columns]
    return [name if _ALIASES.get(name) in names else _ALIASES.get(name, name) for name in names]


def _labelled(cells: Mapping[str, str]) -> Labelled:
    written = " ".join(_text(cells, "sentence").split())
    sentence, tip = normalise(written), _value(cells, "tip", _TRUTHS)
    if tip is None or not sentence:
        raise ValueError(f"'{'tip' if sentence else 'sentence'}' is missing")
    return Labelled(
        sentence,
        tip,
        type=_value(cells, "type", _TYPES) if tip else None,
        timing=_value(cells, "timing", _TIMINGS) if tip else None,
        standalone=_value(cells, "standalone", _TRUTHS) if tip else None,
        review=_text(cells, "review id"),
        product=_text(cells, "product"),
        position=_count(cells, "position"),
        extends=_value(cells, "extends", _SIDES),
        helpful=_count(cells, "helpful"),
        written=written,
    )


def _text(cells: Mapping[str, str], column: str) -> str:
    return _GUARD.sub("", unicodedata.normalize("NFC", cells.get(column, "")).strip())


def _count(cells: Mapping[str, str], column: str) -> int | None:
    found = re.fullmatch(r"([0-9]{1,9})(?:[.,]0)?", _text(cells, column))
    if not found and _text(cells, column):
        raise ValueError(f"'{column}' is '{cells[column][:40]}', not a whole number")
    return int(found[1]) if found else None


def _value(cells: Mapping[str, str], column: str, known: Mapping[str, _T]) -> _T | None:
    written = plain_name(cells.get(column, ""))
    if written and written not in known:
        allowed = "1, 0" if known is _TRUTHS else ", ".join(map(str, dict.fromkeys(known.values())))
        raise ValueError(f"'{column}' is '{cells[column][:40]}', not one of: {allowed}")
    return known.get(written)
