"""TOML that may come from anyone."""

import re
from collections.abc import Callable
from typing import Any

# `tomllib` takes time and memory that grow with the square of a dotted key's length.
_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.){0,99}+"|'[^'\n]{0,99}+'"""
_DOTTED = re.compile(rf"(?:\.[ \t]*+(?:{_PART})[ \t]*+){{64}}")


def read_toml(text: str, parse_float: Callable[[str], object] = float) -> dict[str, Any]:
    """The table. Raises ValueError, with the place if known."""
    import tomllib

    try:
        if not _DOTTED.search(text):
            return tomllib.loads(text, parse_float=parse_float)
    except RecursionError:
        pass
    raise ValueError("it is nested too deeply")
