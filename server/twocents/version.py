"""Cache keys that change with the code and the models that made the value."""

import hashlib
import os
from functools import cache

from twocents.paths import PACKAGE

# What profiles are derived by. The guides and the tip model have digests of their own.
_DERIVED_BY = ("text", "topics", "models/words", "models/guides")


def cache_key(*parts: object) -> str:
    """A key for a value made from these parts, whose `repr` must say all about them."""
    return hashlib.blake2b(repr((_installed(), parts)).encode(), digest_size=16).hexdigest()


@cache
def _installed() -> str:
    """A digest of the code and the word lists themselves, so that nobody has to bump a number."""
    digest = hashlib.sha1(usedforsecurity=False)
    for folder in _DERIVED_BY:
        for entry in sorted(os.scandir(PACKAGE / folder), key=lambda entry: entry.name):
            if entry.is_file():
                size = entry.stat().st_size
                # Weights are too large to read at every start, and differ from their first bytes.
                with open(entry.path, "rb") as file:  # noqa: PTH123
                    digest.update(f"{entry.name}{size}".encode() + file.read(32_768))
    return digest.hexdigest()
