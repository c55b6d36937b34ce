"""The one place where bytes become text."""

from contextlib import suppress

# What Windows, macOS and spreadsheets save English text as.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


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
