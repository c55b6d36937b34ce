"""Everything derived from reviews. It can be deleted at any time."""

from collections.abc import Iterable, Mapping


class Cache:
    """Bytes by kind and key. It never raises: a cache that is damaged or read-only just misses."""

    def __init__(self) -> None:
        self._held: dict[tuple[str, str], bytes] = {}

    def get(self, kind: str, key: str) -> bytes | None:
        """The value, if it is held."""
        return self._held.get((kind, key))

    def put(self, kind: str, key: str, value: bytes) -> None:
        """Holds a value."""
        self._held[kind, key] = value

    def get_many(self, kind: str, keys: Iterable[str]) -> dict[str, bytes]:
        """The values that are held."""
        return {key: self._held[kind, key] for key in keys if (kind, key) in self._held}

    def put_many(self, kind: str, values: Mapping[str, bytes]) -> None:
        """Holds several values at once."""
        for key, value in values.items():
            self.put(kind, key, value)
