"""Writes a whole library as a backup, in the form that sources/formats/backup.py reads."""

from itertools import chain, groupby, pairwise
from typing import Any, TextIO

from twocents.library.exporting import json_line
from twocents.library.store import STATED, Library
from twocents.library.tip_labels import tip_labels

_FIELDS = ("product_name", "category", "rating", "helpful")
# A line that is too long would be skipped on the way back in.
_LABELS_A_LINE = 500
_NO_REVIEW: dict[str, object] = {"product": "-", "sources": ()}
_COPIES = f"""SELECT r.id, p.key, r.title, r.text, p.name, {STATED}, r.rating, r.helpful,
        s.location, l.name, l.category, c.rating, c.helpful
    FROM products p CROSS JOIN reviews r ON r.product = p.id CROSS JOIN copies c ON c.review = r.id
    JOIN sources s ON s.id = c.source JOIN labels l ON l.id = c.label ORDER BY p.key, r.digest"""


def back_up(library: Library, stream: TextIO) -> int:
    """Writes every review with its sources, the listings and the tip labels. Counts the reviews."""
    every = [label._asdict() for label in tip_labels(library)]
    labels = every[:_LABELS_A_LINE]
    reviews = (_row(list(rows)) for _, rows in groupby(library.each_row(_COPIES), lambda r: r[0]))
    count, listed_to = 0, ""
    for row, following in pairwise(chain(reviews, [None])):
        if row and (not following or following["product"] != row["product"]):
            last = row["product"] if following else None
            row["listings"] = _listings(library, listed_to, last)
            row["tip_labels"], listed_to = [] if following else labels, row["product"]
        stream.write(json_line(row or {}))
        count += 1
    if not count and ((listings := _listings(library, "", None)) or labels):
        stream.write(json_line(_NO_REVIEW | {"listings": listings, "tip_labels": labels}))
    for at in range(_LABELS_A_LINE, len(every), _LABELS_A_LINE):
        stream.write(json_line(_NO_REVIEW | {"tip_labels": every[at : at + _LABELS_A_LINE]}))
    return count


def _row(copies: list[Any]) -> dict[str, Any]:
    _, key, title, text, *merged = copies[0][:8]
    sources = []
    for location, *own in sorted(copy[8:] for copy in copies):
        differing = {f: a for f, a, b in zip(_FIELDS, own, merged, strict=True) if a != b}
        sources.append({"source": location} | differing if differing else location)
    name, category, rating, helpful = merged
    about = {"product": key, "sources": sources, "product_name": name, "category": category}
    return about | {"title": title, "text": text, "rating": rating, "helpful": helpful}


def _listings(library: Library, after: str, last: str | None) -> list[dict[str, str]]:
    """Those of the products from one id, which is left out, to another or to the end."""
    within, values = ("", [after]) if last is None else ("AND key <= ?", [after, last])
    asked = f"""SELECT location, key, name, category FROM listings JOIN sources ON id = source
        WHERE key > ? {within} ORDER BY key, location"""
    fields = ("source", "product", "product_name", "category")
    return [dict(zip(fields, row, strict=True)) for row in library.rows(asked, *values)]
