"""Stores the user's own tip labels. A sentence has one label."""

import re
import sqlite3
from collections.abc import Hashable

from twocents.library.edit import hashed
from twocents.library.store import Library
from twocents.review import TipLabel

_COLUMNS = ", ".join(TipLabel._fields)
_LIST_NUMBER = re.compile(r"\A\W*\d{1,2}[.)](?!\d)")
_NO_WORD = re.compile(r"[\W_]+")


def sentence_digest(sentence: str) -> int:
    """The key of a sentence's label, whatever its case, its punctuation or its place in a list."""
    return hashed(_NO_WORD.sub("", _LIST_NUMBER.sub("", sentence)).casefold() or sentence)


def put_label(connection: sqlite3.Connection, label: TipLabel, *, replace: bool = True) -> bool:
    """Stores a label, inside `Writer.transaction`. False if an earlier one was left to stand."""
    asked = f"""INSERT OR {"REPLACE" if replace else "IGNORE"} INTO tip_labels (digest, {_COLUMNS})
        VALUES (?{", ?" * len(label)})"""
    return bool(connection.execute(asked, (sentence_digest(label.sentence), *label)).rowcount)


def drop_label(connection: sqlite3.Connection, sentence: str) -> None:
    """Takes a sentence's label back, inside `Writer.transaction`."""
    connection.execute("DELETE FROM tip_labels WHERE digest = ?", (sentence_digest(sentence),))


def erase_labels(connection: sqlite3.Connection) -> int:
    """Drops every label and counts them. Their bytes go when the writer closes."""
    connection.execute("INSERT OR IGNORE INTO unerased VALUES ('')")
    return connection.execute("DELETE FROM tip_labels").rowcount


def label_of(library: Library, sentence: str) -> TipLabel | None:
    """A sentence's label, if it has one."""
    return next(iter(_labels(library, "WHERE digest = ?", sentence_digest(sentence))), None)


def tip_labels(library: Library) -> list[TipLabel]:
    """Every label, by product, review and position."""
    return _labels(library, "ORDER BY product, review, position, digest")


def labels_by_digest(library: Library) -> dict[int, TipLabel]:
    """Every label, under its sentence's digest."""
    return {sentence_digest(label.sentence): label for label in tip_labels(library)}


def labels_stamp(library: Library) -> Hashable:
    """Changes when the labels do."""
    marks = "total(digest % 65521 * (1 + tip)), total(labelled)"
    return tuple(library.rows(f"SELECT count(*), {marks} FROM tip_labels"))


def _labels(library: Library, rest: str, *values: object) -> list[TipLabel]:
    rows = map(TipLabel._make, library.rows(f"SELECT {_COLUMNS} FROM tip_labels {rest}", *values))
    return [
        row._replace(
            tip=bool(row.tip), standalone=None if row.standalone is None else bool(row.standalone)
        )
        for row in rows
    ]
