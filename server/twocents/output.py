"""Review text as it may be written to a terminal, a CI log or JSON."""

import json
import re

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, with a space for each character that could steer a terminal."""
    # The runners of GitHub and Azure obey these marks anywhere in a line.
    return _CONTROL.sub(" ", text).replace("##[", "#♯[").replace("##vso[", "#♯vso[")


def inert(line: str) -> str:
    """A whole line, with a lookalike for the colon that would make it a command to a CI runner."""
    return line.replace(":", "∶", 1) if line.lstrip().startswith("::") else line


def json_text(value: object, indent: int | None = None) -> str:
    """ASCII, so that no review text can steer a terminal, and with no command for a CI runner."""
    text = json.dumps(value, indent=indent)
    return text.replace("#[", r"\u0023[").replace("#vso[", r"\u0023vso[")
