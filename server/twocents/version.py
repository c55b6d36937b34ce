"""Cache keys that change with the code and the models that made the value."""

import hashlib
import os
from functools import cache

from twocents.paths import PACKAGE

# The files and folders of the package that each kind of value is made by.
_READING = ("text", "models/words")
_GUIDING = (*_READING, "guides", "topics", "models/guides")
PROFILES = (*_GUIDING, "profiles.py")
CORPORA = (*_GUIDING, "sources", "index")
TIPS = (*_READING, "tips", "models/tips", "advice.py")

# Weights are too large to read at every start, and differ from their first bytes.
_READ = 32_768


def cache_key(made_by: tuple[str, ...], *parts: object) -> str:
    """A key for a value made from these parts, whose `repr` must say all about them."""
    return hashlib.blake2b(repr((_digest(made_by), parts)).encode(), digest_size=16).hexdigest()


@cache
def _digest(made_by: tuple[str, ...]) -> str:
    """A digest of the files themselves, so that nobody has to bump a number."""
    digest = hashlib.sha1(usedforsecurity=False)
    for place in (PACKAGE / name for name in made_by):
        for path in sorted(place.glob("[!.]*.*"), key=str) if place.is_dir() else [place]:
            with path.open("rb") as file:
                digest.update(file.read(_READ) + f"{path.name}{file.seek(0, os.SEEK_END)}".encode())
    return digest.hexdigest()
