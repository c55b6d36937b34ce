"""Cache keys that change with the code and the models that made the value."""

import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from twocents.paths import PACKAGE

# The files and folders of the package that each kind of value is made by.
_READING = ("files.py", "review.py", "text", "models/words")
_GUIDING = (*_READING, "guides", "models/guides")
# Past reviews are counted without the encoder, whose weights would take long to digest.
_STATIC = tuple(f"models/coverage/{name}" for name in ("words.txt", "vectors.npy", "decision.json"))
# Its biases change with every training, so this file stands for the whole category model.
_KINDS = "models/categories/settings.json"
PROFILES = (*_GUIDING, "coverage", *_STATIC, _KINDS, "mining/topics", "profiles")
# `decision.json` is fitted to the encoder's weights, so it stands for them.
MENTIONS = (*_GUIDING, "coverage", *_STATIC, "encoder", "checking/batch.py")
QUIET_RULES = ("assess", "drafts", "profiles")
CORPORA = (*_GUIDING, _KINDS, "drafts", "sources", "library")
_TIPPING = ("encoder", "labels", "mining/tips", "models/tips/VERSION", "profiles/tips.py")
TIPS = (*_GUIDING, "coverage", *_STATIC, *_TIPPING)
CLAIMS = (*_TIPPING, "mining/claims")


def cache_key(made_by: tuple[str, ...], *parts: object) -> str:
    """A key for a value made from these parts, whose `repr` must say all about them."""
    code = [_digest(name) for name in made_by]
    return hashlib.blake2b(repr((code, parts)).encode(), digest_size=16).hexdigest()


@cache
def _digest(name: str) -> str:
    """A digest of a file, or of every file below a folder, so that nobody has to bump a number."""
    digest = hashlib.sha1(usedforsecurity=False)
    for path in _files(PACKAGE / name):
        with path.open("rb") as file:
            digest.update(path.name.encode() + hashlib.file_digest(file, "sha1").digest())
    return digest.hexdigest()


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for name in sorted(child.name for child in path.iterdir()):
        if not name.startswith((".", "__pycache__")):
            yield from _files(path / name)
