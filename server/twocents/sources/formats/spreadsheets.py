"""Excel workbooks."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import IO, Any

import openpyxl
from openpyxl.utils.escape import unescape

from twocents.sources import limits
from twocents.sources.formats.tables import TOP_ROWS, Cells, named_rows, width
from twocents.sources.records import Reading, Row
from twocents.sources.report import NoReviewsError

_MOST_ROWS = 2**20
_ROWS_AT_ONCE = 200
_EMPTY_TOP_ROWS = 1_000


def sheets(file: IO[bytes], reading: Reading) -> Iterator[tuple[Iterator[Row], Reading]]:
    """The rows of each sheet that is not hidden. Formulas give their saved values."""
    with _unbroken(reading):
        workbook = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        shown = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    for sheet in shown:
        part = replace(reading, name=f"{reading.name}[{sheet.title}]") if shown[1:] else reading
        yield named_rows(_cells(sheet, part), part, aligned=True), part


def _cells(sheet: Any, reading: Reading) -> Iterator[Cells]:
    # The size that a sheet states is often wrong, and would cut it short.
    sheet.reset_dimensions()
    with _unbroken(reading):
        columns = _table_width(sheet)
    rows = enumerate(islice(sheet.iter_rows(max_col=columns, values_only=True), _MOST_ROWS), 1)
    while columns:
        with _unbroken(reading):
            some = [
                (number, [unescape(c) if isinstance(c, str) and "_x" in c else c for c in row])
                for number, row in islice(rows, _ROWS_AT_ONCE)
            ]
        if not some:
            return
        yield from some


def _table_width(sheet: Any) -> int:
    """Where the table's top ends. Styles often give every row a cell in the sheet's last column."""
    widest = 0
    rows = islice(sheet.iter_rows(max_col=limits.COLUMNS + 1, values_only=True), _MOST_ROWS)
    filled = 0
    for number, row in enumerate(rows):
        if row[widest:].count(None) < len(row) - widest:
            widest = width(row)
        filled += row[:widest].count(None) < widest
        if filled > TOP_ROWS or (filled > 1 and number > _EMPTY_TOP_ROWS):
            break
    return widest


@contextmanager
def _unbroken(reading: Reading) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    # A broken workbook raises whatever its XML, its zip or a value within it happens to.
    except Exception as error:
        raise NoReviewsError(
            f"{reading.name}: it is not an Excel workbook that can be read ({error}). "
            "Save it as .xlsx or CSV"
        ) from error
