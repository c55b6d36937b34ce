"""Excel workbooks."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import IO, Any

import openpyxl
from openpyxl.utils.escape import unescape

from twocents.sources.formats.tables import Cells, named_rows
from twocents.sources.records import Reading, Row
from twocents.sources.report import NoReviewsError

_MOST_ROWS = 2**20
_ROWS_AT_ONCE = 200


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
    rows = enumerate(islice(sheet.iter_rows(values_only=True), _MOST_ROWS), 1)
    while True:
        with _unbroken(reading):
            some = [
                (number, [unescape(c) if isinstance(c, str) and "_x" in c else c for c in row])
                for number, row in islice(rows, _ROWS_AT_ONCE)
            ]
        if not some:
            return
        yield from some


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
