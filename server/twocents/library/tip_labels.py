"""Stores the user's own tip labels. A sentence has one label."""

import sqlite3

from twocents.library.edit import hashed
from twocents.library.store import Library
from twocents.review import TipLabel

_COLUMNS = ", ".join(TipLabel._fields)


def sentence_digest(sentence: str) -> int:
    """The key of a sentence's label."""
    return hashed(sentence)


def put_label(connection: sqlite3.Connection, label: TipLabel, *, replace: bool = True) -> bool:
    """Stores a label, inside `Writer.transaction`. False if an earlier one was left to stand."""
    asked = f"""INSERT OR {"REPLACE" if replace else "IGNORE"} INTO tip_labels (digest, {_COLUMNS})
        VALUES (?{", ?" * len(label)})"""
    return bool(connection.execute(asked, (sentence_digest(label.sentence), *label)).rowcount)


def tip_labels(library: Library) -> list[TipLabel]:
    """Every label, by product, review and position."""
    order = "product, review, position, digest"
    rows = map(TipLabel._make, library.rows(f"SELECT {_COLUMNS} FROM tip_labels ORDER BY {order}"))
    return [
        row._replace(
            tip=bool(row.tip), standalone=None if row.standalone is None else bool(row.standalone)
        )
        for row in rows
    ]
