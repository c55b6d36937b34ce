"""Reads files that may come from anyone, and replaces them whole. Here bytes become text."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, TextIO

from twocents.errors import TwocentsError

# What Windows, macOS and spreadsheets save English text as.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "mac-roman")
_MOST_MEGABYTES = 200
# `tomllib` takes time and memory that grow with the square of a dotted key's length.
_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.){0,99}+"|'[^'\n]{0,99}+'"""
_DOTTED = re.compile(rf"(?:\.[ \t]*+(?:{_PART})[ \t]*+){{64}}")


def encoding_of(data: bytes) -> str | None:
    """The codec of a text that starts with these bytes, or None if they are not text."""
    # The detector takes as long to import as a whole `check` may, so plain UTF-8 never asks it.
    with suppress(UnicodeDecodeError):
        if data.decode().count("\0") * 8 <= len(data):
            return "utf-8-sig"
    import chardet

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, compat_names=False, max_bytes=len(data)
    )
    return found["encoding"]


def decode(data: bytes) -> str:
    """The text, with its line ends and without a byte-order mark. Never raises."""
    return data.decode(encoding_of(data) or "utf-8", "replace").removeprefix("\ufeff")


def read_whole(file: IO[bytes], name: str) -> bytes:
    """All of a file's bytes. One that is over the limit is refused."""
    data = file.read(_MOST_MEGABYTES * 2**20 + 1)
    if len(data) > _MOST_MEGABYTES * 2**20:
        raise TwocentsError(f"{name}: over {_MOST_MEGABYTES} MB. Split it into smaller files")
    return data


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """A stream whose text takes the file's place once it is all written, or not at all."""
    path = path.resolve()
    part = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with part.open("w", encoding="utf-8", newline="\n") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            part.chmod(path.stat().st_mode)
        part.replace(path)
    except OSError as error:
        raise TwocentsError(f"{path}: {error.strerror}. The file was left as it is") from error
    finally:
        part.unlink(missing_ok=True)


def read_toml(text: str, parse_float: Callable[[str], object] = float) -> dict[str, Any]:
    """The table. Raises ValueError, with the place if known."""
    import tomllib

    try:
        if not _DOTTED.search(text):
            return tomllib.loads(text, parse_float=parse_float)
    except RecursionError:
        pass
    raise ValueError("it is nested too deeply")
