"""Removes products and sources for good."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from twocents.library.journal import forget
from twocents.library.writer import Writer

_HELD = """EXISTS (SELECT 1 FROM products p JOIN reviews r ON r.product = p.id
    WHERE p.key = tip_labels.product AND r.digest = tip_labels.review)"""


class Removed(NamedTuple):
    """`erased` is False where bytes remain, until the library is next changed."""

    reviews: int
    labels: int
    erased: bool


def remove(
    path: Path,
    product_ids: Iterable[str],
    locations: Iterable[str],
    waiting: Callable[[], None] | None = None,
) -> Removed:
    """Erases reviews, the tip labels that quote them, and the record from which `undo` works."""
    product_ids = list(product_ids)
    with Writer(path, waiting) as writer:
        quoting = writer.rows(f"SELECT digest FROM tip_labels WHERE {_HELD}")
        with writer.transaction() as connection:
            forget(connection)
        reviews = sum(map(writer.remove_product, product_ids))
        reviews += sum(map(writer.remove_source, locations))
        with writer.transaction() as connection:
            many = connection.executemany
            labels = many(
                f"DELETE FROM tip_labels WHERE digest = ? AND NOT {_HELD}", quoting
            ).rowcount
            labels += many("DELETE FROM tip_labels WHERE product = ?", zip(product_ids)).rowcount
            # A source's path and its names go too, even where none of its reviews did.
            connection.execute("INSERT OR IGNORE INTO unerased VALUES ('')")
    return Removed(reviews, labels, writer.erased)
