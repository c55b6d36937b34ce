"""Everything derived from reviews. It can be deleted at any time."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from twocents.cache.folder import cache_folder
from twocents.cache.sqlite import compact, delete, identity, is_damage
from twocents.review import Product

_MOST_BYTES = 512 * 2**20
# A read notes its time only this often, so that reading seldom writes.
_TOUCH_SECONDS = 3600
_KEYS_AT_ONCE = 500
_TABLES = """
    CREATE TABLE IF NOT EXISTS entries (
        kind TEXT, key TEXT, used REAL, checksum INTEGER, about TEXT, value BLOB,
        UNIQUE (kind, key)
    );
    CREATE INDEX IF NOT EXISTS entries_by_use ON entries (used);
"""


class Cache:
    """Bytes by kind and key. It never raises: a cache that is damaged or full just misses.

    Past `most_bytes`, the entries that were used least recently go.
    """

    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._most_bytes = most_bytes
        self._connection: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None

    @cached_property
    def _path(self) -> Path:
        return cache_folder() / "derived-2.sqlite"

    def get(self, kind: str, key: str) -> bytes | None:
        """The value, if it is held."""
        return self.get_many(kind, (key,)).get(key)

    def put(self, kind: str, key: str, value: bytes, about: Sequence[Product] = ()) -> None:
        """Holds a value. One that names the products it is `about` outlives others' erasure."""
        self.put_many(kind, {key: value}, about)

    def get_many(self, kind: str, keys: Iterable[str]) -> dict[str, bytes]:
        """The values that are held."""
        wanted, now = list(keys), time.time()
        found: dict[str, bytes] = {}
        with self._forgiving():
            connection = self._connect()
            for start in range(0, len(wanted), _KEYS_AT_ONCE):
                some = wanted[start : start + _KEYS_AT_ONCE]
                where = f"WHERE kind = ? AND key IN ({','.join('?' * len(some))})"
                rows = connection.execute(
                    f"SELECT key, used < ?, checksum, CAST(value AS BLOB) FROM entries {where}",
                    (now - _TOUCH_SECONDS, kind, *some),
                ).fetchall()
                found |= {key: v for key, _, check, v in rows if zlib.crc32(v or b"") == check}
                if any(stale for _, stale, _, _ in rows):
                    with self._forgiving():
                        connection.execute(
                            f"UPDATE entries SET used = ? {where}", (now, kind, *some)
                        )
        return found

    def put_many(
        self, kind: str, values: Mapping[str, bytes], about: Sequence[Product] = ()
    ) -> None:
        """Holds several values at once."""
        now, ids = time.time(), json.dumps([product.id for product in about])
        with self._forgiving(), self._connect() as connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.executemany(
                "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?)",
                ((kind, key, now, zlib.crc32(value), ids, value) for key, value in values.items()),
            )
            self._evict(connection)

    def trim(self, kind: str, most: int) -> None:
        """Keeps only this many values of a kind: those that were used last."""
        with self._forgiving():
            self._connect().execute(
                """DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries WHERE kind = :kind
                ORDER BY used
                LIMIT max(0, (SELECT count(*) FROM entries WHERE kind = :kind) - :most))""",
                {"kind": kind, "most": most},
            )

    def erase(self, product_ids: Set[str]) -> bool:
        """Leaves no byte of what may come from these products. False if it must be tried again."""
        with self._forgiving():
            for earlier in set(self._path.parent.glob("derived-*.sqlite")) - {self._path}:
                delete(earlier)
            with self._connect() as connection:
                connection.execute("BEGIN IMMEDIATE")
                rows = connection.execute("SELECT rowid, about FROM entries").fetchall()
                about = ((row, json.loads(ids)) for row, ids in rows)
                gone = [(row,) for row, ids in about if not ids or not product_ids.isdisjoint(ids)]
                connection.executemany("DELETE FROM entries WHERE rowid = ?", gone)
            return compact(connection)
        return not self._path.exists()

    def close(self) -> None:
        """Lets go of the file, until the cache is next used."""
        if self._connection:
            self._connection.close()
        self._connection = None

    __del__ = close

    def _evict(self, connection: sqlite3.Connection) -> None:
        in_use = """SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        oldest = """DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries
            ORDER BY used LIMIT 1 + (SELECT count(*) / 10 FROM entries))"""
        while connection.execute(in_use).fetchone()[0] > self._most_bytes:
            if not connection.execute(oldest).rowcount:
                break

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if isinstance(error, sqlite3.Error) and is_damage(error):
                self._discard()

    def _discard(self) -> None:
        self.close()
        with suppress(OSError):
            delete(self._path)

    def _connect(self) -> sqlite3.Connection:
        if self._connection and self._identity and self._identity == identity(self._path):
            return self._connection
        # Another try follows a damaged file's removal, or a race to make a new one.
        for _ in range(2):
            with self._forgiving():
                return self._open()
            time.sleep(0.01)
        return self._open()

    def _open(self) -> sqlite3.Connection:
        self.close()
        self._identity = None
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = sqlite3.connect(
            self._path, isolation_level=None, check_same_thread=False
        )
        self._connection.executescript(
            f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; {_TABLES}"
        )
        self._identity = identity(self._path)
        return self._connection
