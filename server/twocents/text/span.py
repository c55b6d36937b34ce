"""A stretch of text."""

from typing import NamedTuple


class Span(NamedTuple):
    """Offsets in code points; `end` is not included."""

    start: int
    end: int
