"""What the cache and the library both need to know of an SQLite file."""

import sqlite3
from pathlib import Path

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def result_code(error: sqlite3.Error) -> int:
    """SQLite's primary result code. Python's own complaint, of undecodable text, is damage."""
    return int(getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)) & 0xFF


def is_damage(error: sqlite3.Error) -> bool:
    """Whether an error means that the file's contents are unsound."""
    return result_code(error) in _DAMAGE


def identity(path: Path) -> tuple[int, int] | None:
    """Changes when the file is deleted or replaced."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def compact(connection: sqlite3.Connection) -> bool:
    """Rewrites a file without what was deleted from it. False if a reader still needs its log."""
    # Deleted rows otherwise stay in free pages, in the unused parts of others, and in the log.
    connection.execute("VACUUM")
    return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def delete(path: Path) -> None:
    """Deletes a cache's file, with its log."""
    for suffix in ("", "-wal", "-shm"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)
