"""The names by which a CI service knows a review and its findings from one run to the next."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from twocents.checking.result import Diagnostic, Report


def repository_path(report: Report, variable: str) -> str:
    """A review's path from the top of the checkout, which CI names in this variable."""
    top, path = os.environ.get(variable), report.draft.path
    if top and path and path.is_relative_to(root := Path(top).resolve()):
        return path.relative_to(root).as_posix()
    return report.path


def fingerprinted(report: Report, path: str) -> Iterator[tuple[Diagnostic, str]]:
    """Each finding, with a name of its own that lasts while lines move and shares change."""
    seen: Counter[tuple[str, str | None]] = Counter()
    for found in report.diagnostics:
        seen[kind := (found.rule, found.topic)] += 1
        name = ascii((path, kind, seen[kind])).encode()
        yield found, hashlib.blake2b(name, digest_size=16).hexdigest()
