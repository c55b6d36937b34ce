"""The words that stand for a word that no guide knows. Training finds them, so no vectors load."""

from functools import cache

from twocents.paths import MODELS

TABLE = MODELS / "guides" / "kin.txt"


def kin(key: str) -> tuple[list[str], list[str]]:
    """The keys that mean much the same as this one, and those that only hint at it."""
    table = _table()
    start = table.find(f"\n{key}:".encode())
    if start < 0:
        return [], []
    _, same, near = table[start + 1 : table.index(b"\n", start + 1)].decode().split(":")
    return same.split(), near.split()


@cache
def _table() -> bytes:
    return TABLE.read_bytes()
