"""Review text as it may be written to a terminal."""

import re

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, with a space for each character that could steer a terminal."""
    return _CONTROL.sub(" ", text)
