"""Patterns in the syntax of .gitignore."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from pathspec import GitIgnoreSpec

from twocents.errors import TwocentsError


def compile_patterns(lines: Iterable[str], *, strict: bool) -> Callable[[str], bool | None]:
    """Gives True for a path that matches, False for one that `!` takes back, and else None.

    A pattern that means nothing is an error if `strict`, and is otherwise passed over, as by git.
    """
    patterns: list[Any] = []
    for line in lines:
        try:
            patterns += GitIgnoreSpec.from_lines([line], backend="simple").patterns
        except (ValueError, re.error):
            if strict:
                raise TwocentsError(f"'{line}' is not a valid pattern") from None
    spec = GitIgnoreSpec(patterns, backend="simple")
    return lambda path: spec.check_file(path).include
