"""Opens a library's file, upgrades it, and says what is wrong with one that cannot be used."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from twocents.cache.sqlite import is_damage, result_code
from twocents.errors import TwocentsError
from twocents.library import schema
from twocents.library.name_index import index_names
from twocents.sources.transport.locations import public

_BUSY_SECONDS = 2.0
_READER_BUSY_SECONDS = 30.0
# A writer holds the lock for one batch, so one that keeps it this long has hung.
_LONGEST_WAIT_SECONDS = 600.0
_POLL_SECONDS = 0.02
_GET_ACCESS = "Check its permissions, or set TWOCENTS_HOME to a folder that you can write."
_NO_ACCESS = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM)


class LibraryError(TwocentsError):
    """A library that cannot be read or written."""


class DamagedError(LibraryError):
    """A file that is not a sound library."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"the library {path} is damaged ({cause}) and was left untouched. "
            "Restore it from a backup, or move it aside and add your reviews again."
        )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns SQLite's errors into ones that say what to do."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.Error as error:
        if is_damage(error):
            raise DamagedError(path, error) from error
        if result_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            advice = "The disk may be full. Nothing stored is lost: make room and try again."
        elif result_code(error) in _NO_ACCESS:
            advice = _GET_ACCESS
        else:
            advice = "Nothing in it was changed."
        raise LibraryError(f"cannot use the library {path}: {error}. {advice}") from error


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """A connection that cannot change the library, or None if nothing was stored in it yet."""
    try:
        connection, found = _open(path, "mode=ro", _READER_BUSY_SECONDS)
    except sqlite3.OperationalError as error:
        # In a read-only folder SQLite cannot make its log's index. With no log it needs none.
        log = path.with_name(path.name + "-wal")
        if result_code(error) not in _NO_ACCESS or (log.exists() and log.stat().st_size):
            raise
        connection, found = _open(path, "immutable=1", _READER_BUSY_SECONDS)
    if found == 0:
        connection.close()
        return None
    if found == len(schema.MIGRATIONS):
        return connection
    with closing(connection):
        if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
            return _upgraded_copy(connection, path)
    with locked(path):
        open_to_write(path).close()
    return open_to_read(path)


@contextmanager
def locked(path: Path, waiting: Callable[[], None] | None = None) -> Iterator[None]:
    """Keeps other writers out. `waiting` is called if one of them is in the way.

    SQLite's own lock does not cover checkpoints, and before 3.51.3 one that meets a write in
    another process can damage the file.
    """
    from filelock import FileLock, Timeout

    lock = FileLock(lock_path(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(_BUSY_SECONDS, _POLL_SECONDS)
        except Timeout:
            if waiting:
                waiting()
            lock.acquire(_LONGEST_WAIT_SECONDS, _POLL_SECONDS)
    except Timeout as error:
        raise LibraryError(f"another program keeps {path} locked. End it, and try again") from error
    except OSError as error:
        raise LibraryError(f"cannot write to {path}: {error.strerror}. {_GET_ACCESS}") from error
    try:
        yield
    finally:
        lock.release()


def lock_path(path: Path) -> Path:
    """The file that writers to a library lock."""
    return path.with_name(path.name + ".lock")


def open_to_write(path: Path) -> sqlite3.Connection:
    """Makes or upgrades the library if need be. Call, use and close it only while `locked`."""
    connection, found = _open(path, "mode=rwc", _BUSY_SECONDS)
    try:
        if found == 0:
            connection.execute("PRAGMA page_size = 16384")
        # With a write-ahead log, readers never wait for an import.
        _when_free(connection, "PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")
        if found < len(schema.MIGRATIONS):
            _migrate(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """All or nothing."""
    _when_free(connection, "BEGIN IMMEDIATE")
    try:
        yield
        connection.commit()
    finally:
        connection.rollback()


def check_integrity(connection: sqlite3.Connection, path: Path) -> None:
    """Reads the whole file, and raises if it is damaged."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedError(path, verdict.splitlines()[-1])


def _open(path: Path, mode: str, timeout: float) -> tuple[sqlite3.Connection, int]:
    # An empty authority keeps a Windows share's host name in the path, where SQLite wants it.
    uri = path.absolute().as_uri().replace("file://", "file:////" if _is_share(path) else "file://")
    connection = sqlite3.connect(
        f"{uri}?{mode}", timeout=timeout, uri=True, isolation_level=None, check_same_thread=False
    )
    try:
        return connection, _format_of(connection, path)
    except BaseException:
        connection.close()
        raise


def _is_share(path: Path) -> bool:
    return path.absolute().drive.startswith("\\\\")


def _format_of(connection: sqlite3.Connection, path: Path) -> int:
    application, found, tables = _when_free(
        connection,
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version",
    ).fetchone()
    if found > len(schema.MIGRATIONS):
        raise LibraryError(
            f"the library {path} is from a newer release of twocents (format {found}; this one "
            f"reads up to {len(schema.MIGRATIONS)}) and was left untouched. Upgrade twocents."
        )
    if (tables or found) and (application != schema.APPLICATION_ID or found < 1):
        raise DamagedError(path, "it is not a twocents library")
    return int(found)


def _upgraded_copy(connection: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    """A library that cannot be written is upgraded in a temporary file, which SQLite deletes."""
    copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    connection.backup(copy)
    _migrate(copy, path)
    return copy


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    with transaction(connection):
        # Asked again under the lock, as another process may just have done the work.
        for step in schema.MIGRATIONS[_format_of(connection, path) :]:
            for statement in step.split(";\n"):
                connection.execute(statement)
        index_names(connection)
        _drop_secrets(connection)
        connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def _drop_secrets(connection: sqlite3.Connection) -> None:
    """Earlier formats stored a URL with its token. Those that differed only so stay apart."""
    asked = "UPDATE OR IGNORE sources SET location = ? WHERE id = ?"
    for row, location in connection.execute("SELECT id, location FROM sources").fetchall():
        if (plain := public(location)) != location:
            if not connection.execute(asked, (plain, row)).rowcount:
                connection.execute(asked, (f"{plain} ({row})", row))
            connection.execute("INSERT OR IGNORE INTO unerased VALUES ('')")


def _when_free(connection: sqlite3.Connection, statement: str) -> sqlite3.Cursor:
    """Waits in short spells, between which Ctrl-C is heard."""
    started = time.monotonic()
    while True:
        try:
            return connection.execute(statement)
        except sqlite3.OperationalError as error:
            waited = time.monotonic() - started
            if result_code(error) != sqlite3.SQLITE_BUSY or waited > _LONGEST_WAIT_SECONDS:
                raise
            time.sleep(_POLL_SECONDS)
