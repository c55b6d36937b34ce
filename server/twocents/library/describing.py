"""Chooses a product's name and category from all that its sources say."""

import sqlite3
from collections import Counter

from twocents.guides.catalog import Catalog
from twocents.guides.category import READ, REVIEWS, infer_from_reviews
from twocents.library.name_index import index_name


def describe(connection: sqlite3.Connection, product: int, catalog: Catalog) -> None:
    """A metadata file names a product, else most of its reviews do."""
    run = connection.execute
    asked = "SELECT key, name FROM products WHERE id = ?"
    key, old_name = run(asked, (product,)).fetchone()
    labels = run("SELECT name, category, uses FROM labels WHERE product = ?", (product,)).fetchall()
    listed = run("SELECT name, category, 1 FROM listings WHERE key = ?", (key,)).fetchall()

    name = _commonest(listed, 0) or _commonest(labels, 0)
    stated = _commonest(labels, 1) or _commonest(listed, 1)
    if stated:
        category = catalog.lookup(stated) or stated
    else:
        sample = run(
            "SELECT substr(text, 1, ?) FROM reviews WHERE product = ? ORDER BY digest LIMIT ?",
            (READ, product, REVIEWS),
        )
        category = infer_from_reviews(name or key, [text for (text,) in sample], catalog) or ""

    asked = "UPDATE products SET name = ?, category = ?, guessed = ? WHERE id = ?"
    run(asked, (name, category, bool(category and not stated), product))
    if (
        name != old_name
        or not run("SELECT 1 FROM name_words WHERE rowid = ?", (product,)).fetchone()
    ):
        index_name(connection, product, key, name)


def _commonest(rows: list[tuple[str, str, int]], field: int) -> str:
    counts: Counter[str] = Counter()
    for row in rows:
        if row[field]:
            counts[str(row[field])] += row[2]
    return min(counts, key=lambda value: (-counts[value], value), default="")
