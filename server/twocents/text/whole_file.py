"""Reads a file that is to be held in memory."""

from typing import IO

from twocents.errors import TwocentsError

_MOST_MEGABYTES = 200


def read_whole(file: IO[bytes], name: str) -> bytes:
    """All of a file's bytes. One that is over the limit is refused."""
    data = file.read(_MOST_MEGABYTES * 2**20 + 1)
    if len(data) > _MOST_MEGABYTES * 2**20:
        raise TwocentsError(f"{name}: over {_MOST_MEGABYTES} MB. Split it into smaller files")
    return data
