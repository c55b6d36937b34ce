"""Parquet files, with the `parquet` extra."""

from collections.abc import Iterator
from typing import IO, Any

from twocents.sources.formats.nesting import TooDeepError, rows_in
from twocents.sources.records import Reading, Row
from twocents.sources.transport.containers import Meter

_ROWS_AT_ONCE = 256


def parquet_rows(file: IO[bytes], meter: Meter, reading: Reading) -> Iterator[Row]:
    """Each record, numbered from 1."""
    for number, record in enumerate(_records(file, meter, reading), 1):
        try:
            yield from [(number, row) for row in rows_in(record, {})]
        except TooDeepError:
            reading.skip(number, "nested too deeply")


def _records(file: IO[bytes], meter: Meter, reading: Reading) -> Iterator[dict[str, Any]]:
    try:
        import pyarrow  # type: ignore[import-untyped]
        import pyarrow.parquet  # type: ignore[import-untyped]
    except ImportError as error:
        raise reading.refuse(
            "reading Parquet needs pyarrow. Install twocents with its extra, as twocents[parquet]"
        ) from error
    try:
        table = pyarrow.parquet.ParquetFile(file, buffer_size=2**20, pre_buffer=False)
        groups = map(table.metadata.row_group, range(table.num_row_groups))
        stated = sum(group.total_byte_size for group in groups)
        meter.unpacked(stated)
        for batch in table.iter_batches(_ROWS_AT_ONCE, use_threads=False):
            # Values that repeat are stored once, so they can outgrow the stated size.
            meter.unpacked(max(0, batch.nbytes - stated))
            stated = max(0, stated - batch.nbytes)
            yield from batch.to_pylist()
    except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
        raise reading.refuse(f"the Parquet file is cut short or damaged ({error})") from error
