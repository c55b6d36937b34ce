"""Rows of cells, from any kind of table: finds the header, and names each row's cells."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from twocents.sources import limits
from twocents.sources.columns.headers import is_known, is_text, squashed
from twocents.sources.columns.values import text_of
from twocents.sources.formats.packed_cells import unpacked
from twocents.sources.records import Reading, Row

# A line number and the cells of the row that starts there.
Cells = tuple[int, Sequence[object]]

# The header is among this many filled rows.
TOP_ROWS = 50
_LONGEST_HEADING = 80


def named_rows(table: Iterable[Cells], reading: Reading, *, aligned: bool = False) -> Iterator[Row]:
    """The rows below the header, by its names. With no header, columns are numbered from 1.

    Unless cells are surely `aligned`, as a sheet's are, a row with too many has slipped.
    """
    return unpacked(_named_rows(table, reading, aligned), reading)


def _named_rows(table: Iterable[Cells], reading: Reading, aligned: bool) -> Iterator[Row]:
    table = (row for row in table if width(row[1]))
    start = list(islice(table, TOP_ROWS))
    rows = [cells for _, cells in start]
    at = find_header(rows, [column for _, column in reading.request.columns])
    if at is None:
        header: Sequence[object] = [""] * max(map(width, rows), default=0)
    else:
        header, start = rows[at], start[at + 1 :]
    if len(header) > limits.COLUMNS and width(header) > limits.COLUMNS:
        raise reading.refuse(f"it has over {limits.COLUMNS:,} columns, which is the limit")
    names = _names(_widened(header, [cells for _, cells in start], aligned)[: limits.COLUMNS])
    for number, cells in chain(start, table):
        if not aligned and len(cells) > len(names) and width(cells) > len(names):
            counts = f"{width(cells)} for {len(names)} columns; is a separator unquoted?"
            reading.skip(number, "too many cells", counts)
        elif cells != header:
            yield number, dict(zip(names, cells, strict=False))


def find_header(rows: Sequence[Sequence[object]], wanted: Sequence[str] = ()) -> int | None:
    """Which row is the header. A title and notes may stand above it."""
    asked = {squashed(name) for name in wanted if not name.isdigit()} - {""}
    scores = [
        sum(is_known(name) + is_text(name) + 2 * (squashed(name) in asked) for name in headings)
        if (headings := _headings(row))
        else 0
        for row in rows
    ]
    filled = [sum(map(_is_filled, row)) for row in rows]
    # pandas leaves the heading of its row numbers blank.
    if rows and len(rows[0]) == 2 and filled[0] == 1 and rows[0][0] == "":
        filled[0] = 2
    usual = sorted(filled)[len(rows) // 2] if rows else 0
    full = [at for at in range(len(rows)) if 2 * filled[at] > usual or filled[at] == usual]
    if not full:
        return None
    best = max(full, key=lambda at: (scores[at], -at))
    if scores[best] > 1 or (scores[best] and best == full[0]):
        return best
    # Names that say nothing are still shorter than the prose below them.
    first = next(at for at in full if filled[at] >= usual)
    names = _headings(rows[first])
    plain = names and all(len(name.split()) <= 4 and name[-1] not in ".!" for name in names)
    below = {text_of(cell) for row in rows[first + 1 :] for cell in row}
    return first if plain and not below.intersection(names) else None


def width(cells: Sequence[object]) -> int:
    """How many cells a row has, up to its last that is filled."""
    count = len(cells)
    while count and not _is_filled(cells[count - 1]):
        count -= 1
    return count


def _widened(
    header: Sequence[object], rows: Sequence[Sequence[object]], aligned: bool
) -> list[object]:
    """The header, with a blank for each column that has no name."""
    if aligned:
        return [*header, *[""] * (max(map(width, rows), default=0) - len(header))]
    # R numbers its rows, and gives that column no heading.
    numbered = all(
        len(row) == len(header) + 1 and row[0] == str(n) for n, row in enumerate(rows, 1)
    )
    return ["", *header] if numbered and any(row[-1] for row in rows) else list(header)


def _is_filled(cell: object) -> bool:
    return cell is not None and (not isinstance(cell, str) or bool(cell.strip()))


def _headings(row: Sequence[object]) -> list[str]:
    """A row's cells, if they all could be the names of columns."""
    names = [text_of(cell).strip() for cell in row[: limits.COLUMNS] if _is_filled(cell)]
    short = sum(0 < len(name) <= _LONGEST_HEADING and not name.isdigit() for name in names)
    # A survey's questions are long, but not all of its headings are.
    enough = short == len(names) or (short >= 0.6 * len(names) and sum(map(is_known, names)) > 1)
    return [name for name in names if name] if enough else []


def _names(header: Sequence[object]) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = " ".join(text_of(cell).split()) or f"column {number}"
        names[f"{name} ({number})" if name in names else name] = None
    return list(names)
