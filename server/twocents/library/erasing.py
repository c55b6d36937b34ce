"""Makes removed reviews leave the library's file, its indexes and the cache, byte for byte."""

import sqlite3
from collections.abc import Set
from contextlib import closing, suppress
from pathlib import Path

from twocents.cache.folder import corpora_folder
from twocents.cache.sqlite import compact, delete
from twocents.cache.store import Cache
from twocents.library import database
from twocents.library.name_index import index_names


def erase(connection: sqlite3.Connection, path: Path) -> bool:
    """Erases what is marked in `unerased`. If it cannot, the marks stay for the next writer."""
    products = {key for (key,) in connection.execute("SELECT product FROM unerased")}
    if not products:
        return True
    with database.transaction(connection):
        connection.execute(
            """DELETE FROM sources WHERE stamp = '' AND id NOT IN (SELECT source FROM journal)
            AND NOT EXISTS (SELECT 1 FROM copies WHERE source = sources.id)
            AND NOT EXISTS (SELECT 1 FROM listings WHERE source = sources.id)"""
        )
        # A full-text index keeps the words of deleted rows until its parts are merged.
        connection.execute("INSERT INTO review_words (review_words) VALUES ('optimize')")
        index_names(connection)
    if path.parent != corpora_folder():
        _delete_corpora_of(products)
    with closing(Cache()) as cache:
        if not (cache.erase(products) and compact(connection)):
            return False
    # The marks are the ids of removed products, and are overwritten as they go.
    connection.execute("DELETE FROM unerased")
    return True


def _delete_corpora_of(products: Set[str]) -> None:
    """An export's cache may outlive the export. One that is still used is made again."""
    for path in corpora_folder().glob("*.sqlite"):
        with suppress(sqlite3.Error, OSError):
            with closing(sqlite3.connect(path)) as connection:
                held = {key for (key,) in connection.execute("SELECT key FROM products")}
            if held & products:
                delete(path)
