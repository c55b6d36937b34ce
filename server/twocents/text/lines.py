"""Lines and columns."""

import re
from bisect import bisect_right
from itertools import accumulate

# Editors and CI know no other line breaks: not U+2028, and not a form feed.
LINE_END = re.compile(r"\r\n?|\n")


def line_starts(text: str) -> list[int]:
    """The offset of each line."""
    if "\r" in text:
        return [0, *(found.end() for found in LINE_END.finditer(text))]
    # Several times as fast as the pattern, and this runs on every keystroke.
    return [0, *accumulate(len(line) + 1 for line in text.split("\n")[:-1])]


class Lines:
    """A text's lines. Lines and columns start at 1, and columns count code points."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._starts = line_starts(text)

    def place(self, offset: int) -> tuple[int, int]:
        """The line and the column of an offset."""
        line = bisect_right(self._starts, offset)
        return line, offset - self._starts[line - 1] + 1

    def line(self, number: int) -> str:
        """A line, without its ending."""
        end = self._starts[number] if number < len(self._starts) else None
        return self._text[self._starts[number - 1] : end].rstrip("\r\n")
