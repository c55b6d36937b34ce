"""CSV and TSV, with any separator, and with quotes used well, badly or not at all."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import islice

from twocents.sources import limits
from twocents.sources.columns.headers import is_known, is_text
from twocents.sources.formats.tables import Cells, find_header, width
from twocents.sources.records import Reading

# The last separates nothing, and is for a table of one column.
_SEPARATORS = ("\t", ",", ";", "|", "\x1f")
_STATED = re.compile(r'"?sep=(.)"?\s*\n', re.IGNORECASE)
_QUOTED_CELL = re.compile(r'[\t,;|]"\w')
_LOOKED_AT = 50
# A quoted cell that runs on for this many lines was never closed.
_MOST_LINES = 2_000

csv.field_size_limit(max(csv.field_size_limit(), limits.LINE_CHARACTERS))


def layout_of(start: str) -> tuple[str, int, list[str]]:
    """The separator that makes the best table of a text's start, that table's width and header."""
    stated = _STATED.match(start)
    lines = start[stated.end() if stated else 0 :].split("\n")[: _LOOKED_AT * 10]
    quoted = any(_QUOTED_CELL.search(line) for line in lines[:_LOOKED_AT])
    best: tuple[tuple[float, ...], str, int, list[str]] | None = None
    for separator in (stated[1],) if stated and stated[1] in _SEPARATORS else _SEPARATORS:
        reader = csv.reader((f"{x}\n" for x in lines), delimiter=separator, skipinitialspace=True)
        rows = list(islice(filter(width, reader), _LOOKED_AT))
        at = find_header(rows)
        header = [] if at is None else rows[at]
        usual, agreeing = (Counter(map(len, rows)).most_common(1) or [(1, 0)])[0]
        numbered = usual == len(header) + 1 and ["1"] in (row[:1] for row in rows)
        columns = usual if numbered or not header else len(header)
        known = sum(map(is_known, header))
        # Read as one column, each line of a quoted review is a row, and one may be just "Cons:".
        if columns == 1 and (
            any(mark in "".join(header) for mark in _SEPARATORS) or (at and quoted)
        ):
            known = 0
        # One column is only right where no separator splits the header.
        unsplit = separator == _SEPARATORS[-1]
        score = (known, agreeing / max(1, len(rows)) * (columns > 1 or 0.5 * unsplit), columns)
        if best is None or score > best[0]:
            best = (score, separator, columns, header)
    assert best
    return best[1:]


def is_table(start: str) -> bool:
    """Whether a text with no telling name has a header with a known column of text."""
    _, columns, header = layout_of(start)
    return columns > 1 and any(map(is_text, header)) and sum(map(is_known, header)) > 1


def delimited_cells(
    start: str, lines: Iterable[tuple[int, str]], reading: Reading
) -> Iterator[Cells]:
    """Each row's cells. A row with broken quotes costs that row, and no other."""
    separator, columns, _ = layout_of(start)
    feed = _Feed(lines)
    reader = csv.reader(feed, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        feed.taken.clear()
        try:
            cells = next(reader, None)
        except csv.Error:
            cells = []
            sound = False
        else:
            sound = len(feed.taken) == 1 or _is_one_row(cells, feed.taken, separator, columns)
        if cells is None or not feed.taken:
            return
        number, line = feed.taken[0]
        if sound and len(cells) != columns and line.count(separator) + 1 == columns:
            # Files that are separated by tabs often quote nothing, and mean every quote.
            sound = separator != "\t"
        if not sound:
            cells = _mended(feed, separator, columns)
        if not cells and not sound:
            reading.skip(number, "broken quotes")
        elif number > 1 or not _STATED.match(line):
            yield number, cells


class _Feed:
    """Lines for the CSV reader, which can be put back."""

    def __init__(self, lines: Iterable[tuple[int, str]]) -> None:
        self._lines = iter(lines)
        self._again: deque[tuple[int, str]] = deque()
        self.taken: list[tuple[int, str]] = []

    def __iter__(self) -> "_Feed":
        return self

    def __next__(self) -> str:
        if len(self.taken) > _MOST_LINES:
            raise csv.Error
        self.taken.append(self._again.popleft() if self._again else next(self._lines))
        return self.taken[-1][1]

    def put_back(self, keep: int) -> None:
        self._again.extendleft(reversed(self.taken[keep:]))
        del self.taken[keep:]


def _is_one_row(
    cells: list[str] | None, taken: list[tuple[int, str]], separator: str, columns: int
) -> bool:
    """False where a stray quote has run several rows into one."""
    if separator == "\t" and all(line.count("\t") + 1 == columns for _, line in taken):
        return columns == 1
    return cells is None or width(cells) <= columns


def _mended(feed: _Feed, separator: str, columns: int) -> list[str]:
    """The row that starts at the first line taken, read in the other ways that people write."""
    line = feed.taken[0][1].rstrip("\n")
    apart = re.escape(separator)
    if line.count(separator) + 1 == columns and (separator == "\t" or '"' not in line):
        feed.put_back(1)
        return line.split(separator)
    # A quoted cell ends only at a quote before a separator, whatever quotes are within it.
    cell = re.compile(rf' *+"(.*?)(?<!\\)" *+(?:{apart}|$)|([^{apart}]*+)(?:{apart}|$)')
    cells: list[str] = []
    at = 0
    while len(cells) <= columns and (match := cell.match(line, at)):
        inner = match[1]
        cells.append(match[2] if inner is None else inner.replace('\\"', '"').replace('""', '"'))
        at = match.end()
        if at == len(line) and not match[0].endswith(separator):
            break
    feed.put_back(1)
    return cells if len(cells) == columns and at == len(line) else []
