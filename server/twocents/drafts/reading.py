"""A draft's file as text."""

from typing import IO

from twocents.drafts.draft import LONGEST
from twocents.errors import TwocentsError
from twocents.files import decode, encoding_of

_USUAL = 65_536


def read_text(stream: IO[bytes], *, expected: bool = True) -> str:
    """As much as a draft may hold, or more. A file that is `expected` to be one must be text."""
    # Asking for all that may be read would allocate as much for every small file.
    data = stream.read(_USUAL)
    if len(data) == _USUAL:
        data += stream.read(4 * LONGEST)
    if expected and encoding_of(data) is None:
        raise TwocentsError("not a text file. Save the review as Markdown or plain text.")
    return decode(data)


def whole(text: str) -> str:
    """The text, unless it is too long to be read to its end."""
    if len(text) > LONGEST:
        raise TwocentsError(f"longer than {LONGEST:,} characters")
    return text
