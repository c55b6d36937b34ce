"""Takes labels into the library from a table, and writes them out as one."""

import csv
import io
import re
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, TextIO

from twocents.errors import TwocentsError
from twocents.files import decode, read_whole, replacing
from twocents.labels.table import Labelled, read_labelled
from twocents.library.edit import hashed
from twocents.library.store import Library, library_path
from twocents.library.tip_labels import labels_by_digest, put_label, sentence_digest, tip_labels
from twocents.library.writer import Writer
from twocents.output import printable
from twocents.review import TipLabel

# Those of the tips paper's data.
COLUMNS = (
    *("review_id", "product", "category", "position", "sentence"),
    *("tip", "type", "standalone", "timing", "extends"),
)
_FORMULA = re.compile(r"'*[-=+@]")


class Taken(NamedTuple):
    """What adding rows did. `repeats` had a sentence that a later row had too."""

    added: int
    changed: int
    held: int
    repeats: int


def by_sentence(rows: Iterable[Labelled]) -> dict[int, TipLabel]:
    """Each sentence's label, under its digest. Of a sentence that is repeated, the last counts."""
    return {
        sentence_digest(row.written): TipLabel(
            row.written,
            row.tip,
            row.product,
            _review_number(row.review),
            row.position,
            row.type,
            row.standalone,
            row.timing,
            row.extends,
        )
        for row in rows
    }


def add(rows: list[Labelled], waiting: Callable[[], None] | None = None) -> Taken:
    """Stores all of the rows or none. A row's verdict wins, and its blank cells erase nothing."""
    given, now = by_sentence(rows), int(time.time())
    added = changed = 0
    with Writer(library_path(), waiting) as writer, writer.transaction() as connection:
        held = labels_by_digest(Library())
        for digest, label in given.items():
            before = held.get(digest)
            merged = _merged(before, label) if before else label
            if merged != before:
                put_label(connection, merged._replace(labelled=now))
                added += not before
                changed += bool(before)
    return Taken(added, changed, len(given) - added - changed, len(rows) - len(given))


def export_into(library: Library, path: Path) -> tuple[int, int]:
    """Merges the labels into an export, and counts them and the file's others, which stay."""
    text = ""
    if path.exists():
        with path.open("rb") as held:
            text = decode(read_whole(held, str(path)))
    if text.strip() and text.splitlines()[0] != "\t".join(COLUMNS):
        raise TwocentsError(f"{path}: it is no export of labels, and was left as it is")
    if text.strip().count("\n"):
        # It refuses a row that is not sound.
        read_labelled(path)
    rows = list(csv.reader(io.StringIO(text, newline=""), "excel-tab"))[1:]
    own, column = labels_by_digest(library), COLUMNS.index("sentence")
    others = [row for row in rows if row[column:] and sentence_digest(row[column]) not in own]
    with replacing(path) as file:
        return export(library, file, others), len(others)


def export(library: Library, stream: TextIO, others: Iterable[list[str]] = ()) -> int:
    """Writes every label as a row of tab-separated cells, after any `others`, and counts them."""
    labels = tip_labels(library)
    products = {key: library.product(key) for key in {label.product for label in labels}}
    table = csv.writer(stream, "excel-tab", lineterminator="\n")
    table.writerows([COLUMNS, *others])
    for label in labels:
        product = products[label.product]
        table.writerow(
            (
                label.review,
                _inert(label.product),
                _inert(product.category if product else ""),
                label.position,
                _inert(label.sentence),
                int(label.tip),
                _inert(label.type or ""),
                {True: "yes", False: "no", None: ""}[label.standalone],
                _inert(label.timing or ""),
                _inert(label.extends or ""),
            )
        )
    return len(labels)


def _merged(held: TipLabel, given: TipLabel) -> TipLabel:
    """The held label keeps its place, by which erasing a review finds it."""
    if held.tip != given.tip:
        held = held._replace(tip=given.tip, type=None, standalone=None, timing=None)
    fields = ["type", "standalone", "timing", "extends"]
    if held.review is None:
        fields += ["product", "review", "position"]
    values = {name: getattr(given, name) for name in fields}
    return held._replace(**{name: v for name, v in values.items() if v not in (None, "")})


def _review_number(written: str) -> int | None:
    if re.fullmatch(r"-?[0-9]{1,19}", written) and abs(int(written)) < 2**63:
        return int(written)
    return hashed(written) if written else None


def _inert(text: str) -> str:
    """The cell as neither a terminal nor a spreadsheet will act on it."""
    text = printable(text).strip()
    return f"'{text}" if _FORMULA.match(text) else text
