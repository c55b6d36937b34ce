"""Cells that hold whole records, as they do when a data frame of nested data is saved."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from twocents.sources.columns.headers import is_text
from twocents.sources.formats.json_files import packed_value
from twocents.sources.formats.nesting import record_rows
from twocents.sources.records import Reading, Row

_LOOKED_AT = 20


def unpacked(rows: Iterable[Row], reading: Reading) -> Iterator[Row]:
    """The rows, with such cells opened if the reviews' text is in one of them."""
    rows = iter(rows)
    start = list(islice(rows, _LOOKED_AT))
    packed = {c for _, row in start for c, cell in row.items() if packed_value(cell) is not None}
    plain = (cell for _, row in start for c, cell in row.items() if c not in packed and is_text(c))
    # Parsing is slow, so it is not spent on a column of photos or scores beside the text.
    if not packed or any(isinstance(cell, str) and " " in cell for cell in plain):
        yield from chain(start, rows)
        return
    for place, row in chain(start, rows):
        opened = {c: value for c in packed if (value := packed_value(row.get(c))) is not None}
        yield from record_rows(place, {**row, **opened}, {}, reading)
